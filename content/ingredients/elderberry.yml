name: Elderberry
names: [sambucus nigra, sambucol]
pubmed: ("elderberry"[ti] OR "sambucus nigra"[ti]) AND placebo[tiab]
