name: Hawthorn
names: [crataegus]
pubmed: ("hawthorn"[ti] OR "crataegus"[ti]) AND placebo[tiab]
