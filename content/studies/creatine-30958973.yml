title: Effects of high-velocity resistance training and creatine supplementation in untrained healthy
  aging males
authors: ['Bernat, Patrick', 'Candow, Darren G', 'Gryzb, Karolina', 'Butchart, Sara', 'Schoenfeld,
    Brad J', 'Bruno, Paul']
journal: Applied physiology, nutrition, and metabolism = Physiologie appliquee, nutrition et metabolisme
year: 2019
pmid: 30958973
doi: 10.1139/apnm-2019-0066
entered_by: a model, from the abstract (model-labelled)

design: rct
duration: 8 weeks
population: untrained ageing men
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    dose: 0.1 g/kg
    control: placebo
results:
  - measure: leg press and total lower-body strength
    outcome: strength
    result: better
  - measure: the other strength tests
    outcome: strength
    result: no_difference
