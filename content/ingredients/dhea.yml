name: DHEA
names: [dehydroepiandrosterone]
lookalikes: [dehydroepiandrosterone sulfate, dhea s]
in_body: true
dose_bands: [60]
pubmed: ("dhea"[ti]) AND supplement*[tiab]
