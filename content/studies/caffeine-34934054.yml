title: Caffeine increases performance and leads to a cardioprotective effect during intense exercise
  in cyclists
authors: ['Sampaio-Jorge, Felipe', 'Morales, Anderson Pontes', 'Pereira, Rafael', 'Barth, Thiago',
  'Ribeiro, Beatriz Gonçalves']
journal: Scientific reports
year: 2021
pmid: 34934054
doi: 10.1038/s41598-021-03158-2
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 14
population: recreational cyclists
participants: [men]
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 6 mg/kg
    control: placebo
results:
  - measure: cycling performance over 16 km
    outcome: endurance
    result: better
