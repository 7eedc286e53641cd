name: Conjugated linoleic acid
names: [conjugated linoleic acids]
unit: g
dose_bands: [3, 5]
pubmed: ("conjugated linoleic acid"[ti] OR "conjugated linoleic acids"[ti]) AND placebo[tiab]
