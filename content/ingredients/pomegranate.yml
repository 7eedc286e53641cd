name: Pomegranate
names: [punica granatum]
pubmed: ("pomegranate"[ti] OR "punica granatum"[ti]) AND placebo[tiab]
