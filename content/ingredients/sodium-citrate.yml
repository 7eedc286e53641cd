name: Sodium citrate
pubmed: ("sodium citrate"[ti]) AND placebo[tiab]
