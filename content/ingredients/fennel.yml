name: Fennel
names: [foeniculum vulgare]
pubmed: ("fennel"[ti] OR "foeniculum vulgare"[ti]) AND placebo[tiab]
