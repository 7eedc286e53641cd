name: Pyrroloquinoline quinone
pubmed: ("pyrroloquinoline quinone"[ti]) AND placebo[tiab]
