name: Cordyceps
pubmed: ("cordyceps"[ti]) AND placebo[tiab]
