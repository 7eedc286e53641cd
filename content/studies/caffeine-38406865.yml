title: Effects of Caffeine-Taurine Co-Ingestion on Endurance Cycling Performance in High Temperature
  and Humidity Environments
authors: ['Yu, Peiqi', 'Fan, Yongzhao', 'Wu, Hao']
journal: Sports health
year: 2024
pmid: 38406865
doi: 10.1177/19417381241231627
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 12
population: physical education students
comparator: a placebo
supplements:
  - ingredient: caffeine
    control: placebo
results:
  - measure: cycling time to exhaustion in the heat
    outcome: endurance
    result: better
bias:
  double_blind_placebo: false
