name: Maca
names: [lepidium meyenii]
unit: g
dose_bands: [2, 3.5]
pubmed: ("maca"[ti] OR "lepidium meyenii"[ti]) AND placebo[tiab]
