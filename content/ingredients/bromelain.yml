name: Bromelain
dose_bands: [600]
pubmed: ("bromelain"[ti]) AND placebo[tiab]
