name: Garlic
names: [allium sativum, kyolic]
dose_bands: [900, 2500]
pubmed: ("garlic"[ti] OR "allium sativum"[ti]) AND placebo[tiab]
