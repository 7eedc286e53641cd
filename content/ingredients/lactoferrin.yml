name: Lactoferrin
dose_bands: [300]
pubmed: ("lactoferrin"[ti]) AND placebo[tiab]
