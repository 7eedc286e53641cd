name: S-adenosylmethionine
names: [s-adenosyl methionine, s-adenosyl-l-methionine]
dose_bands: [800, 2000]
pubmed: ("s-adenosylmethionine"[ti] OR "s-adenosyl methionine"[ti]) AND placebo[tiab]
