name: Sea buckthorn
names: [hippophae rhamnoides]
pubmed: ("sea buckthorn"[ti] OR "hippophae rhamnoides"[ti]) AND placebo[tiab]
