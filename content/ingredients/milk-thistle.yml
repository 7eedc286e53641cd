name: Milk thistle
names: [silymarin, silybum marianum, silybin, silibinin]
dose_bands: [300, 700]
pubmed: ("milk thistle"[ti] OR "silymarin"[ti]) AND placebo[tiab]
