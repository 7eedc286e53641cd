name: Grape juice
pubmed: ("grape juice"[ti]) AND placebo[tiab]
