name: Spirulina
names: [arthrospira]
unit: g
dose_bands: [2, 5]
pubmed: ("spirulina"[ti] OR "arthrospira"[ti]) AND placebo[tiab]
