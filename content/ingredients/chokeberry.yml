name: Chokeberry
names: [aronia]
pubmed: ("chokeberry"[ti] OR "aronia"[ti]) AND placebo[tiab]
