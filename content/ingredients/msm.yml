name: Methylsulfonylmethane
names: [optimsm]
unit: g
dose_bands: [2, 4]
pubmed: ("methylsulfonylmethane"[ti] OR "optimsm"[ti]) AND placebo[tiab]
