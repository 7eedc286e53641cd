name: Bitter orange
names: [citrus aurantium, synephrine]
pubmed: ("bitter orange"[ti] OR "citrus aurantium"[ti]) AND placebo[tiab]
