name: Betaine
names: [trimethylglycine]
in_body: true
unit: g
dose_bands: [3]
pubmed: ("betaine"[ti]) AND supplement*[tiab]
