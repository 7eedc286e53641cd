name: Spinach thylakoids
names: [thylakoid, thylakoids]
pubmed: ("spinach thylakoids"[ti] OR "thylakoid"[ti]) AND placebo[tiab]
