name: Oat bran
pubmed: ("oat bran"[ti]) AND placebo[tiab]
