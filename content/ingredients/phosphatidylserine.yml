name: Phosphatidylserine
dose_bands: [350]
pubmed: ("phosphatidylserine"[ti]) AND placebo[tiab]
