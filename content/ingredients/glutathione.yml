name: Glutathione supplements
names: [glutathione supplementation, oral glutathione]
pubmed: ("glutathione supplementation"[ti] OR "oral glutathione"[ti]) AND placebo[tiab]
