name: Tribulus
names: [tribulus terrestris]
dose_bands: [800]
pubmed: ("tribulus"[ti] OR "tribulus terrestris"[ti]) AND placebo[tiab]
