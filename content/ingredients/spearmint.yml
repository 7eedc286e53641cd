name: Spearmint
names: [mentha spicata]
pubmed: ("spearmint"[ti] OR "mentha spicata"[ti]) AND placebo[tiab]
