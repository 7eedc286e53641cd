name: Shilajit
pubmed: ("shilajit"[ti]) AND placebo[tiab]
