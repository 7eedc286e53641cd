name: Black seed
names: [nigella sativa, black cumin]
dose_bands: [1001, 2001]
pubmed: ("black seed"[ti] OR "nigella sativa"[ti]) AND placebo[tiab]
