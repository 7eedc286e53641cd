name: Chlorella
pubmed: ("chlorella"[ti]) AND placebo[tiab]
