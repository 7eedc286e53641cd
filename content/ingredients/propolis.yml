name: Propolis
dose_bands: [501, 1001]
pubmed: ("propolis"[ti]) AND placebo[tiab]
