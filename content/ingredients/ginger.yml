name: Ginger
names: [zingiber officinale]
dose_bands: [1250, 2500]
pubmed: ("ginger"[ti] OR "zingiber officinale"[ti]) AND placebo[tiab]
