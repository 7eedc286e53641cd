name: Bromelain
dose_bands: [501]
pubmed: ("bromelain"[ti]) AND placebo[tiab]
