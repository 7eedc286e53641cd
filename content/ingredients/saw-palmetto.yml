name: Saw palmetto
names: [serenoa repens, permixon]
dose_bands: [350]
pubmed: ("saw palmetto"[ti] OR "serenoa repens"[ti]) AND placebo[tiab]
