name: Urolithin A
names: [mitopure]
dose_bands: [501]
pubmed: ("urolithin a"[ti] OR "mitopure"[ti]) AND placebo[tiab]
