name: Melatonin
lookalikes: [melatonin receptor, melatonin agonist, melatonin onset, melatonin secretion, salivary
    melatonin, melatonin suppression]
in_body: true
dose_bands: [1, 3.5, 6]
forms:
  immediate-release:
    name: Immediate-release melatonin
    names: [fast-release melatonin]
    family: melatonin
  prolonged-release:
    name: Prolonged-release melatonin
    names: [sustained-release melatonin, controlled-release melatonin, slow-release melatonin,
      extended-release melatonin]
    brands: [Circadin]
    family: melatonin
pubmed: melatonin[ti] AND placebo[tiab] AND sleep[tiab]
