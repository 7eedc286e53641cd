title: Effects of 4-Week Creatine Supplementation Combined with Complex Training on Muscle Damage
  and Sport Performance
authors: ['Wang, Chia-Chi', 'Fang, Chu-Chun', 'Lee, Ying-Hsian', 'Yang, Ming-Ta', 'Chan, Kuei-Hui']
journal: Nutrients
year: 2018
pmid: 30400221
doi: 10.3390/nu10111640
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 30
duration: 4 weeks
population: athletes in explosive sports
comparator: a placebo
supplements:
  - ingredient: creatine
    dose: 2 g
    control: placebo
results:
  - measure: half squat strength
    outcome: strength
    result: better
