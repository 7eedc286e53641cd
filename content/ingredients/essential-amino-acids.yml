name: Essential amino acids
names: [essential amino acid]
in_body: true
blend: true
unit: g
dose_bands: [8, 20]
pubmed: ("essential amino acid"[ti] OR "essential amino acids"[ti]) AND supplement*[tiab]
