title: Effects of creatine monohydrate supplementation on body composition and strength indices in
  experienced resistance trained women
authors: ['Ferguson, Tina B', 'Syrotuik, Daniel G']
journal: Journal of strength and conditioning research
year: 2006
pmid: 17194243
doi: 10.1519/r-18485.1
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 26
duration: 10 weeks
population: weight-trained women
participants: [women]
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    dose: 0.03 g/kg (compound)
    control: placebo
results:
  - measure: bench press and leg press strength
    outcome: strength
    result: no_difference
