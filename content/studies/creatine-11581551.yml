title: Effects of oral creatine and resistance training on myosin heavy chain expression
authors: ['Willoughby, D S', 'Rosene, J']
journal: Medicine and science in sports and exercise
year: 2001
pmid: 11581551
doi: 10.1097/00005768-200110000-00010
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 22
duration: 12 weeks
population: untrained men
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    dose: 6 g
    control: placebo
results:
  - measure: muscle strength
    outcome: strength
    result: better
bias:
  double_blind_placebo: true
