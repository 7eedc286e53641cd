name: Berberine
dose_bands: [1000, 1501]
pubmed: ("berberine"[ti]) AND placebo[tiab]
