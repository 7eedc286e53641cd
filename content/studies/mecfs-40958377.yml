title: Solriamfetol improves daily fatigue symptoms in adults with myalgic encephalomyelitis/chronic
  fatigue syndrome after 8 weeks of treatment
authors: [Young, Powell, Powell, Welling, Granata, Saal]
year: 2025
pmid: 40958377
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 38
population: adults with ME/CFS
duration: 8 weeks
intervention: solriamfetol
comparator: a placebo
bias:
  double_blind_placebo: true
registration: NCT04622293
conditions: [mecfs]
topics: [medicines, fatigue, thinking]
results:
  - measure: fatigue severity at week 8
    result: lower
  - measure: fatigue severity at week 6
    result: no_difference
summary: >-
  In this small trial, 38 adults with ME/CFS took solriamfetol, a drug for wakefulness, or a placebo
  for 8 weeks. Fatigue was less severe with the drug at week 8, but not clearly so at week 6. Lost
  sleep and headaches were the commonest side effects.
