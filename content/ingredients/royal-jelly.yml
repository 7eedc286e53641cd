name: Royal jelly
dose_bands: [1250]
pubmed: ("royal jelly"[ti]) AND placebo[tiab]
