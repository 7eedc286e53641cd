name: Cumin
names: [cuminum cyminum]
pubmed: ("cumin"[ti] OR "cuminum cyminum"[ti]) AND placebo[tiab]
