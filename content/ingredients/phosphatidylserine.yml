name: Phosphatidylserine
dose_bands: [301]
pubmed: ("phosphatidylserine"[ti]) AND placebo[tiab]
