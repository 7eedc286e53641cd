name: Sesame
names: [sesamin]
pubmed: ("sesame"[ti] OR "sesamin"[ti]) AND placebo[tiab]
