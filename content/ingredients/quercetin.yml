name: Quercetin
dose_bands: [500, 1250]
pubmed: ("quercetin"[ti]) AND placebo[tiab]
