name: Liquorice
names: [licorice, glycyrrhiza glabra]
pubmed: ("liquorice"[ti] OR "licorice"[ti]) AND placebo[tiab]
