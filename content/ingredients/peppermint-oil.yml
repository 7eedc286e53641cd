name: Peppermint oil
pubmed: ("peppermint oil"[ti]) AND placebo[tiab]
