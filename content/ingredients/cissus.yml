name: Cissus
names: [cissus quadrangularis]
pubmed: ("cissus"[ti] OR "cissus quadrangularis"[ti]) AND placebo[tiab]
