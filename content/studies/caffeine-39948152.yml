title: Effects of taurine combined with caffeine on repetitive sprint exercise performance and cognition
  in a hypoxic environment
authors: ['Liu, Jie', 'Rong, Wenchao']
journal: Scientific reports
year: 2025
pmid: 39948152
doi: 10.1038/s41598-025-89680-z
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 16
population: university football players
participants: [men]
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 5 mg/kg
    control: placebo
results:
  - measure: time to exhaustion in low oxygen
    outcome: endurance
    result: better
bias:
  double_blind_placebo: true
