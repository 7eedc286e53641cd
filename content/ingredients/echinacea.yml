name: Echinacea
names: [echinaforce]
pubmed: ("echinacea"[ti] OR "echinaforce"[ti]) AND placebo[tiab]
