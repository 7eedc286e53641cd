name: Rosemary
names: [rosmarinus officinalis]
pubmed: ("rosemary"[ti] OR "rosmarinus officinalis"[ti]) AND placebo[tiab]
