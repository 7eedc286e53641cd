name: Amla
names: [emblica officinalis, phyllanthus emblica]
pubmed: ("amla"[ti] OR "emblica officinalis"[ti]) AND placebo[tiab]
