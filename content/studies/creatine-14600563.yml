title: Effect of creatine and weight training on muscle creatine and performance in vegetarians
authors: ['Burke, Darren G', 'Chilibeck, Philip D', 'Parise, Gianni', 'Candow, Darren G', 'Mahoney,
    Douglas', 'Tarnopolsky, Mark']
journal: Medicine and science in sports and exercise
year: 2003
pmid: 14600563
doi: 10.1249/01.mss.0000093614.17517.79
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 42
duration: 8 weeks
population: vegetarians and meat eaters doing weight training
comparator: a placebo
supplements:
  - ingredient: creatine
    control: placebo
results:
  - measure: bench press strength
    outcome: strength
    result: better
bias:
  double_blind_placebo: true
