name: Milk fat globule membrane
pubmed: ("milk fat globule membrane"[ti]) AND placebo[tiab]
