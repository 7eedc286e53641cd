name: Yohimbine
pubmed: ("yohimbine"[ti]) AND placebo[tiab]
