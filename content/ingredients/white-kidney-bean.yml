name: White kidney bean
names: [phaseolus vulgaris]
pubmed: ("white kidney bean"[ti] OR "phaseolus vulgaris"[ti]) AND placebo[tiab]
