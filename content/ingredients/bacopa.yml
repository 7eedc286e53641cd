name: Bacopa
names: [bacopa monnieri, bacopa monniera, brahmi]
dose_bands: [350]
pubmed: ("bacopa"[ti] OR "bacopa monnieri"[ti]) AND placebo[tiab]
