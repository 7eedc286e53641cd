title: Caffeine intake enhances peak oxygen uptake and performance during high-intensity cycling exercise
  in moderate hypoxia
authors: ['Lei, Tze-Huan', 'Qin, Qiyang', 'Girard, Olivier', 'Mündel, Toby', 'Wang, Ran', 'Guo, Li',
  'Cao, Yinhang']
journal: European journal of applied physiology
year: 2024
pmid: 37608124
doi: 10.1007/s00421-023-05295-0
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 16
population: recreational endurance athletes
participants: [men]
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 6 mg/kg
    control: placebo
results:
  - measure: cycling time to exhaustion in low oxygen
    outcome: endurance
    result: better
bias:
  double_blind_placebo: true
