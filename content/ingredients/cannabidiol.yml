name: Cannabidiol
dose_bands: [50, 301]
pubmed: ("cannabidiol"[ti]) AND placebo[tiab]
