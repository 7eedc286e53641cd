name: Hesperidin
names: [2s-hesperidin]
pubmed: ("hesperidin"[ti] OR "2s-hesperidin"[ti]) AND placebo[tiab]
