name: Aloe vera
names: [aloe barbadensis]
pubmed: ("aloe vera"[ti] OR "aloe barbadensis"[ti]) AND placebo[tiab]
