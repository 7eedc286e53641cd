title: 'Acute caffeine supplementation offsets the impairment in 10-km running performance following
  one night of partial sleep deprivation: a randomized controlled crossover trial'
authors: ['Tsai, Yi-Shan', 'Chen, Ting-Tzu', 'Chan, Yau-Ching', 'Huang, Chun-Chin', 'Lai, Ting-Fu',
  'Liao, Yung', 'Metcalfe, Richard S', 'Chen, Yung-Chih', 'Wang, Ho-Seng']
journal: European journal of applied physiology
year: 2025
pmid: 39438312
doi: 10.1007/s00421-024-05638-5
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 10
population: recreational runners
participants: [men]
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 6 mg/kg
    control: placebo
results:
  - measure: running performance over 10 km
    outcome: endurance
    result: better
