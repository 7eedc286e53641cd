name: Blackcurrant extract
names: [blackcurrant]
dose_bands: [350]
pubmed: ("blackcurrant extract"[ti] OR "blackcurrant"[ti]) AND placebo[tiab]
