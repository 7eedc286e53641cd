name: Chitosan
pubmed: ("chitosan"[ti]) AND placebo[tiab]
