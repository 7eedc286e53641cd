name: Cannabidiol
dose_bands: [50, 350]
pubmed: ("cannabidiol"[ti]) AND placebo[tiab]
