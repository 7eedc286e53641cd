name: Palmitoylethanolamide
names: [levagen]
dose_bands: [600, 1250]
pubmed: ("palmitoylethanolamide"[ti] OR "levagen"[ti]) AND placebo[tiab]
