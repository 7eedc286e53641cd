name: Sodium phosphate loading
names: [sodium phosphate supplementation]
pubmed: ("sodium phosphate supplementation"[ti]) AND placebo[tiab]
