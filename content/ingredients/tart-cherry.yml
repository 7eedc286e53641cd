name: Tart cherry
names: [tart cherries, montmorency, sour cherry]
pubmed: ("tart cherry"[ti] OR "tart cherries"[ti]) AND placebo[tiab]
