name: Goji
names: [wolfberry, lycium barbarum]
pubmed: ("goji"[ti] OR "wolfberry"[ti]) AND placebo[tiab]
