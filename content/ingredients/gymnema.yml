name: Gymnema
names: [gymnema sylvestre]
pubmed: ("gymnema"[ti] OR "gymnema sylvestre"[ti]) AND placebo[tiab]
