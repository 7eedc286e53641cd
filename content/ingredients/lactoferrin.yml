name: Lactoferrin
dose_bands: [251]
pubmed: ("lactoferrin"[ti]) AND placebo[tiab]
