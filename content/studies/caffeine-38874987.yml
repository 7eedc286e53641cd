title: Active ischemic pre-conditioning does not additively improve short-term high-intensity cycling
  performance when combined with caffeine ingestion in trained young men
authors: ['Jessen, Søren', 'Zeuthen, Martin', 'Sommer Jeppesen, Jan', 'Kehler, Frederik', 'Olesen,
    Casper Bjerre', 'Pallisgaard, Anders', 'Christiansen, Danny', 'Bangsbo, Jens']
journal: European journal of sport science
year: 2024
pmid: 38874987
doi: 10.1002/ejsc.12088
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 11
population: trained men
participants: [men]
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 3 mg/kg
    control: placebo
results:
  - measure: cycling time trial power
    outcome: endurance
    result: better
bias:
  double_blind_placebo: true
