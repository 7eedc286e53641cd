name: Coleus
names: [coleus forskohlii, forskolin]
pubmed: ("coleus"[ti] OR "coleus forskohlii"[ti]) AND placebo[tiab]
