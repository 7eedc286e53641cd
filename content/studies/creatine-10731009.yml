title: Effects of oral creatine supplementation on muscular strength and body composition
authors: ['Becque, M D', 'Lochmann, J D', 'Melrose, D R']
journal: Medicine and science in sports and exercise
year: 2000
pmid: 10731009
doi: 10.1097/00005768-200003000-00016
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 23
duration: 6 weeks
population: weight-trained men
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    dose: 2 g (compound)
    control: placebo
results:
  - measure: arm strength
    outcome: strength
    result: better
bias:
  double_blind_placebo: true
