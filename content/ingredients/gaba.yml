name: GABA supplements
names: [gaba supplementation, oral gaba, gamma-aminobutyric acid supplementation]
pubmed: ("gaba supplementation"[ti] OR "oral gaba"[ti]) AND placebo[tiab]
