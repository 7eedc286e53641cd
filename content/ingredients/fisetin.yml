name: Fisetin
pubmed: ("fisetin"[ti]) AND placebo[tiab]
