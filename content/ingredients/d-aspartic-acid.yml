name: D-aspartic acid
names: [d-aspartate]
unit: g
dose_bands: [3.1]
pubmed: ("d-aspartic acid"[ti] OR "d-aspartate"[ti]) AND placebo[tiab]
