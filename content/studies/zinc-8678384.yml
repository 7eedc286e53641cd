title: Zinc gluconate lozenges for treating the common cold. A randomized, double-blind, placebo-controlled
  study
authors: ['Mossad, S B', 'Macknin, M L', 'Medendorp, S V', 'Mason, P']
journal: Annals of internal medicine
year: 1996
pmid: 8678384
doi: 10.7326/0003-4819-125-2-199607150-00001
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 100
population: hospital staff with a cold
participants: [common-cold]
comparator: a placebo
supplements:
  - ingredient: zinc
    form: gluconate
    control: placebo
results:
  - measure: the length of the cold
    outcome: cold-duration
    result: better
bias:
  double_blind_placebo: true
summary: >-
  In this trial, 100 hospital staff with a cold sucked zinc lozenges or dummy ones. Colds typically
  lasted 4.4 days with zinc and 7.6 days with the placebo. A bad taste and nausea were much more common
  with zinc.
