name: Lycopene
in_body: true
dose_bands: [16]
pubmed: ("lycopene"[ti]) AND supplement*[tiab]
