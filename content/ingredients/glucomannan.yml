name: Glucomannan
names: [konjac]
pubmed: ("glucomannan"[ti] OR "konjac"[ti]) AND placebo[tiab]
