name: Lemon balm
names: [melissa officinalis]
dose_bands: [700]
pubmed: ("lemon balm"[ti] OR "melissa officinalis"[ti]) AND placebo[tiab]
