name: Conjugated linoleic acid
names: [conjugated linoleic acids]
unit: g
dose_bands: [3, 4.6]
pubmed: ("conjugated linoleic acid"[ti] OR "conjugated linoleic acids"[ti]) AND placebo[tiab]
