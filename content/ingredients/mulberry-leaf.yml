name: Mulberry leaf
names: [morus alba]
pubmed: ("mulberry leaf"[ti] OR "morus alba"[ti]) AND placebo[tiab]
