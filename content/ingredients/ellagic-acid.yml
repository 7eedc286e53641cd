name: Ellagic acid
pubmed: ("ellagic acid"[ti]) AND placebo[tiab]
