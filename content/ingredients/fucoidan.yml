name: Fucoidan
pubmed: ("fucoidan"[ti]) AND placebo[tiab]
