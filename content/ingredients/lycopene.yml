name: Lycopene
in_body: true
dose_bands: [20]
pubmed: ("lycopene"[ti]) AND supplement*[tiab]
