name: Astaxanthin
dose_bands: [6, 15]
pubmed: ("astaxanthin"[ti]) AND placebo[tiab]
