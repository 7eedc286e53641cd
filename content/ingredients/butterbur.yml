name: Butterbur
names: [petasites]
pubmed: ("butterbur"[ti] OR "petasites"[ti]) AND placebo[tiab]
