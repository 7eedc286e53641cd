name: Feverfew
names: [tanacetum parthenium]
pubmed: ("feverfew"[ti] OR "tanacetum parthenium"[ti]) AND placebo[tiab]
