name: Pumpkin seed
pubmed: ("pumpkin seed"[ti]) AND placebo[tiab]
