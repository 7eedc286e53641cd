name: Black seed
lookalikes: [black seed raisin]
names: [nigella sativa, black cumin]
dose_bands: [1250, 2500]
pubmed: ("black seed"[ti] OR "nigella sativa"[ti]) AND placebo[tiab]
