name: Cinnamon
names: [cinnamomum]
unit: g
dose_bands: [1.5, 3.5]
pubmed: ("cinnamon"[ti] OR "cinnamomum"[ti]) AND placebo[tiab]
