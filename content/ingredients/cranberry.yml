name: Cranberry
names: [cranberries, vaccinium macrocarpon]
dose_bands: [500, 1250]
pubmed: ("cranberry"[ti] OR "cranberries"[ti]) AND placebo[tiab]
