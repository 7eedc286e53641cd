title: Effect of coenzyme Q10 plus nicotinamide adenine dinucleotide supplementation on maximum heart
  rate after exercise testing in chronic fatigue syndrome - A randomized, controlled, double-blind
  trial
authors: ['Castro-Marrero, Jesus', 'Sáez-Francàs, Naia', 'Segundo, María Jose', 'Calvo, Natalia',
  'Faro, Mónica', 'Aliste, Luisa', 'de Sevilla, Tomás Fernández', 'Alegre, Jose']
journal: Clinical nutrition (Edinburgh, Scotland)
year: 2016
pmid: 26212172
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 80
population: people with chronic fatigue syndrome
duration: 8 weeks
intervention: coenzyme Q10 with NADH
comparator: a placebo
bias:
  double_blind_placebo: true
registration: NCT02063126
conditions: [mecfs]
topics: [medicines, fatigue, energy]
results:
  - measure: fatigue
    result: lower
summary: >-
  In this trial, 80 people with chronic fatigue syndrome took coenzyme Q10 with NADH, or a placebo,
  for 8 weeks. Those on the supplements reported less fatigue, while their pain and sleep did not
  improve. The main outcome was peak heart rate in exercise, and the abstract gives no comparison
  with the placebo for it.
