name: Lion's mane
names: [hericium erinaceus]
pubmed: ("lion's mane"[ti] OR "hericium erinaceus"[ti]) AND placebo[tiab]
