name: D-ribose
names: [ribose supplementation]
unit: g
dose_bands: [10]
pubmed: ("d-ribose"[ti] OR "ribose supplementation"[ti]) AND placebo[tiab]
