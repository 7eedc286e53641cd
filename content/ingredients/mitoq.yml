name: MitoQ
names: [mitoquinone, mitoquinol]
pubmed: ("mitoq"[ti] OR "mitoquinone"[ti]) AND placebo[tiab]
