name: Tyrosine
names: [l-tyrosine]
lookalikes: [tyrosine kinase, tyrosine hydroxylase]
in_body: true
unit: g
dose_bands: [2.5]
pubmed: ("tyrosine"[ti]) AND supplement*[tiab]
