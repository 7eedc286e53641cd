title: Creatine monohydrate supplementation during eight weeks of progressive resistance training
  increases strength in as little as two weeks without reducing markers of muscle damage
authors: ['Kaviani, Mojtaba', 'Abassi, Aboozar', 'Chilibeck, Philip D']
journal: The Journal of sports medicine and physical fitness
year: 2019
pmid: 29722252
doi: 10.23736/s0022-4707.18.08406-2
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 18
duration: 8 weeks
population: young men doing weight training
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    dose: 0.07 g/kg
    control: placebo
results:
  - measure: strength in four of six lifts
    outcome: strength
    result: better
  - measure: biceps curl and pull-down strength
    outcome: strength
    result: no_difference
bias:
  double_blind_placebo: true
