title: Caffeine ingestion compromises thermoregulation and does not improve cycling time to exhaustion
  in the heat amongst males
authors: ['John, Kevin', 'Kathuria, Sayyam', 'Peel, Jenny', 'Page, Joe', 'Aitkenhead, Robyn', 'Felstead,
    Aimee', 'Heffernan, Shane M', 'Jeffries, Owen', 'Tallent, Jamie', 'Waldron, Mark']
journal: European journal of applied physiology
year: 2024
pmid: 38568259
doi: 10.1007/s00421-024-05460-z
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 12
population: healthy men
participants: [men]
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 5 mg/kg
    control: placebo
results:
  - measure: cycling time to exhaustion in the heat
    outcome: endurance
    result: no_difference
bias:
  double_blind_placebo: true
