title: The effects of supplementation with creatine and protein on muscle strength following a traditional
  resistance training program in middle-aged and older men
authors: ['Bemben, M G', 'Witten, M S', 'Carter, J M', 'Eliot, K A', 'Knehans, A W', 'Bemben, D A']
journal: The journal of nutrition, health & aging
year: 2010
pmid: 20126965
doi: 10.1007/s12603-009-0124-8
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 42
duration: 14 weeks
population: men aged 48 to 72 doing weight training
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    control: placebo
results:
  - measure: maximal strength
    outcome: strength
    result: no_difference
bias:
  double_blind_placebo: true
