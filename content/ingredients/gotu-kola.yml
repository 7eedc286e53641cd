name: Gotu kola
names: [centella asiatica]
pubmed: ("gotu kola"[ti] OR "centella asiatica"[ti]) AND placebo[tiab]
