name: Curcumin with piperine
names: [curcumin-piperine, curcumin and piperine, curcumin plus piperine,
  curcuminoids plus piperine, curcuminoid-piperine, curcuminoids-piperine]
blend: true
pubmed: (curcumin[ti] AND piperine[ti]) AND placebo[tiab]
