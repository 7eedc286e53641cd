name: Phosphatidic acid
pubmed: ("phosphatidic acid"[ti]) AND placebo[tiab]
