name: Rhodiola
names: [rhodiola rosea, shr-5]
dose_bands: [300, 700]
pubmed: ("rhodiola"[ti] OR "rhodiola rosea"[ti]) AND placebo[tiab]
