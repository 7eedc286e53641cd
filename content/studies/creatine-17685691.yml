title: Effects of creatine supplementation and three days of resistance training on muscle strength,
  power output, and neuromuscular function
authors: ['Cramer, Joel T', 'Stout, Jeffrey R', 'Culbertson, Julie Y', 'Egan, Alison D']
journal: Journal of strength and conditioning research
year: 2007
pmid: 17685691
doi: 10.1519/r-20005.1
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 25
duration: 8 days
population: young men
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    control: placebo
results:
  - measure: peak torque of the knee
    outcome: strength
    result: no_difference
bias:
  double_blind_placebo: true
