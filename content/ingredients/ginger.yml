name: Ginger
names: [zingiber officinale]
dose_bands: [1001, 2001]
pubmed: ("ginger"[ti] OR "zingiber officinale"[ti]) AND placebo[tiab]
