name: Mango leaf
names: [mangiferin]
pubmed: ("mango leaf"[ti] OR "mangiferin"[ti]) AND placebo[tiab]
