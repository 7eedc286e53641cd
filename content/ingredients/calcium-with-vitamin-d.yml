name: Calcium-vitamin D combination
combines: [calcium, vitamin-d]
pubmed: (calcium[ti] AND "vitamin d"[ti]) AND placebo[tiab]
