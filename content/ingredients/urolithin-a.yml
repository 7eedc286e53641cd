name: Urolithin A
names: [mitopure]
dose_bands: [600]
pubmed: ("urolithin a"[ti] OR "mitopure"[ti]) AND placebo[tiab]
