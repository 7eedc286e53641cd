name: Quercetin
dose_bands: [500, 1001]
pubmed: ("quercetin"[ti]) AND placebo[tiab]
