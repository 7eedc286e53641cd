name: Theacrine
names: [teacrine]
pubmed: ("theacrine"[ti] OR "teacrine"[ti]) AND placebo[tiab]
