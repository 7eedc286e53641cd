name: D-mannose
pubmed: ("d-mannose"[ti]) AND placebo[tiab]
