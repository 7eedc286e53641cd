name: Barberry
names: [berberis vulgaris]
pubmed: ("barberry"[ti] OR "berberis vulgaris"[ti]) AND placebo[tiab]
