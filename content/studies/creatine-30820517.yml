title: Effect of Creatine Supplementation Dosing Strategies on Aging Muscle Performance
journal: The Journal of Nutrition, Health & Aging
year: 2019
pmid: 30820517
doi: 10.1007/s12603-018-1148-8
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 33
duration: 10 days
population: ageing adults
comparator: a placebo
supplements:
  - ingredient: creatine
    control: placebo
results:
  - measure: leg press, chest press and grip strength
    outcome: strength
    result: no_difference
bias:
  double_blind_placebo: true
