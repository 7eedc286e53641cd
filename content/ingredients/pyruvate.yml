name: Pyruvate supplements
names: [pyruvate supplementation, calcium pyruvate]
pubmed: ("pyruvate supplementation"[ti] OR "calcium pyruvate"[ti]) AND placebo[tiab]
