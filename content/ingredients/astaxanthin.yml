name: Astaxanthin
dose_bands: [6, 13]
pubmed: ("astaxanthin"[ti]) AND placebo[tiab]
