title: Creatine supplementation combined with resistance training in older men
authors: ['Chrusch, M J', 'Chilibeck, P D', 'Chad, K E', 'Davison, K S', 'Burke, D G']
journal: Medicine and science in sports and exercise
year: 2001
pmid: 11740307
doi: 10.1097/00005768-200112000-00021
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 30
population: older men doing weight training
participants: [older-adults, men]
comparator: a placebo
supplements:
  - ingredient: creatine
    dose: 0.07 g/kg
    control: placebo
results:
  - measure: leg press and knee extension strength
    outcome: strength
    result: better
  - measure: bench press strength
    outcome: strength
    result: no_difference
bias:
  double_blind_placebo: true
