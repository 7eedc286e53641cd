name: Borage oil
pubmed: ("borage oil"[ti]) AND placebo[tiab]
