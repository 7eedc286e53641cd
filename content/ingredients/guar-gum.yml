name: Guar gum
pubmed: ("guar gum"[ti]) AND placebo[tiab]
