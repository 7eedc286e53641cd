name: Bacopa
names: [bacopa monnieri, bacopa monniera, brahmi]
dose_bands: [321]
pubmed: ("bacopa"[ti] OR "bacopa monnieri"[ti]) AND placebo[tiab]
