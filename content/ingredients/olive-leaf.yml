name: Olive leaf extract
names: [olive leaf]
dose_bands: [600]
pubmed: ("olive leaf extract"[ti] OR "olive leaf"[ti]) AND placebo[tiab]
