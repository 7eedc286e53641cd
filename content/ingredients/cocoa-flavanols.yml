name: Cocoa flavanols
names: [cocoa extract, cocoa flavanol]
dose_bands: [500, 1000]
pubmed: ("cocoa flavanols"[ti] OR "cocoa extract"[ti]) AND placebo[tiab]
