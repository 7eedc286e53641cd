name: Lavender oil capsules
names: [silexan]
pubmed: ("silexan"[ti]) AND placebo[tiab]
