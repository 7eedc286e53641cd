name: Royal jelly
dose_bands: [1001]
pubmed: ("royal jelly"[ti]) AND placebo[tiab]
