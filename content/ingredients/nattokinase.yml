name: Nattokinase
pubmed: ("nattokinase"[ti]) AND placebo[tiab]
