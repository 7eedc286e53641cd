name: Alpha-lipoic acid
names: [lipoic acid, α-lipoic acid, thioctic acid]
dose_bands: [700]
pubmed: ("alpha-lipoic acid"[ti] OR "lipoic acid"[ti]) AND placebo[tiab]
