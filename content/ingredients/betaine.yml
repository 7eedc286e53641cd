name: Betaine
names: [trimethylglycine]
in_body: true
unit: g
dose_bands: [2.6]
pubmed: ("betaine"[ti]) AND supplement*[tiab]
