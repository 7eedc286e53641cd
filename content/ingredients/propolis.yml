name: Propolis
dose_bands: [600, 1250]
pubmed: ("propolis"[ti]) AND placebo[tiab]
