name: Resistant starch
names: [resistant dextrin]
pubmed: ("resistant starch"[ti] OR "resistant dextrin"[ti]) AND placebo[tiab]
