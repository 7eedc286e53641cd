title: Carbohydrate Restriction During Recovery from High-Intensity-Interval Training Enhances Fat
  Oxidation During Subsequent Exercise and Does Not Compromise Performance When Combined With Caffeine
authors: ['Soegaard, Camilla', 'Riis, Simon', 'Mortensen, Jesper Friis', 'Hansen, Mette']
journal: Current developments in nutrition
year: 2025
pmid: 39834686
doi: 10.1016/j.cdnut.2024.104520
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 17
population: women who train for endurance sport
participants: [women]
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 300 mg
    control: placebo
results:
  - measure: time trial power after an overnight fast
    outcome: endurance
    result: better
bias:
  double_blind_placebo: true
