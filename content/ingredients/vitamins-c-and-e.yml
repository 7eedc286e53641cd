name: Vitamin C-vitamin E combination
combines: [vitamin-c, vitamin-e]
pubmed: ("vitamin c"[ti] AND "vitamin e"[ti]) AND placebo[tiab]
