name: S-adenosylmethionine
names: [s-adenosyl methionine, s-adenosyl-l-methionine]
dose_bands: [800, 1601]
pubmed: ("s-adenosylmethionine"[ti] OR "s-adenosyl methionine"[ti]) AND placebo[tiab]
