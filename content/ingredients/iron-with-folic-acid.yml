name: Iron-folic acid combination
combines: [folic-acid, iron]
pubmed: (iron[ti] AND "folic acid"[ti]) AND placebo[tiab]
