title: Effects of creatine monohydrate supplementation during combined strength and high intensity
  rowing training on performance
authors: ['Syrotuik, D G', 'Game, A B', 'Gillies, E M', 'Bell, G J']
journal: Canadian journal of applied physiology = Revue canadienne de physiologie appliquee
year: 2001
pmid: 11842271
doi: 10.1139/h01-029
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 22
duration: 6 weeks
population: rowers
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    dose: 0.03 g/kg (compound)
    control: placebo
results:
  - measure: muscle strength
    outcome: strength
    result: no_difference
