name: Bovine colostrum
names: [colostrum supplementation]
unit: g
dose_bands: [10, 25]
pubmed: ("bovine colostrum"[ti] OR "colostrum supplementation"[ti]) AND placebo[tiab]
