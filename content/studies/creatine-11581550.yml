title: Creatine supplementation during resistance training in college football athletes
authors: ['Bemben, M G', 'Bemben, D A', 'Loftiss, D D', 'Knehans, A W']
journal: Medicine and science in sports and exercise
year: 2001
pmid: 11581550
doi: 10.1097/00005768-200110000-00009
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 25
duration: 9 weeks
population: college football players
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    dose: 5 g
    control: placebo
results:
  - measure: muscle strength
    outcome: strength
    result: better
  - measure: power clean strength and most knee torque tests
    outcome: strength
    result: no_difference
bias:
  double_blind_placebo: true
