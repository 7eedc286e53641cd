name: Flaxseed
names: [linseed, flax seed]
unit: g
dose_bands: [15, 35]
pubmed: ("flaxseed"[ti] OR "linseed"[ti]) AND placebo[tiab]
