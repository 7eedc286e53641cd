name: Bilberry
names: [vaccinium myrtillus]
pubmed: ("bilberry"[ti] OR "vaccinium myrtillus"[ti]) AND placebo[tiab]
