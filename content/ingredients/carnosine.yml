name: Carnosine
names: [l-carnosine]
lookalikes: [muscle carnosine, carnosine content, carnosine loading]
in_body: true
dose_bands: [1250]
pubmed: ("carnosine"[ti]) AND supplement*[tiab]
