name: Caralluma
names: [caralluma fimbriata]
pubmed: ("caralluma"[ti] OR "caralluma fimbriata"[ti]) AND placebo[tiab]
