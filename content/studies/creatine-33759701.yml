title: Effects of Creatine and Caffeine Supplementation During Resistance Training on Body Composition,
  Strength, Endurance, Rating of Perceived Exertion and Fatigue in Trained Young Adults
authors: ['Pakulak, Avery', 'Candow, Darren G', 'Totosy de Zepetnek, Julia', 'Forbes, Scott C', 'Basta,
    Daniele']
journal: Journal of dietary supplements
year: 2022
pmid: 33759701
doi: 10.1080/19390211.2021.1904085
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 28
duration: 6 weeks
population: trained young adults
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    dose: 0.1 g/kg
    control: placebo
results:
  - measure: leg press and chest press strength
    outcome: strength
    result: no_difference
