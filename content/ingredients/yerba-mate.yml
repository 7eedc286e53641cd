name: Yerba mate
names: [ilex paraguariensis]
pubmed: ("yerba mate"[ti] OR "ilex paraguariensis"[ti]) AND placebo[tiab]
