name: Green coffee extract
names: [green coffee]
dose_bands: [500]
pubmed: ("green coffee extract"[ti] OR "green coffee"[ti]) AND placebo[tiab]
