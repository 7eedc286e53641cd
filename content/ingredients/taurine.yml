name: Taurine
in_body: true
unit: g
dose_bands: [1.5, 3.5]
pubmed: ("taurine"[ti]) AND supplement*[tiab]
