name: Ursolic acid
pubmed: ("ursolic acid"[ti]) AND placebo[tiab]
