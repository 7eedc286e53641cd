title: Effect of caffeine supplementation on anaerobic and aerobic performance in sleep-restricted
  male college soccer players
authors: ['Cheng, Ruiqi', 'Wang, Ning', 'He, Weili', 'Zhou, Zeng', 'Chen, Zhen', 'Li, Xiaotian']
journal: Frontiers in physiology
year: 2025
pmid: 40177357
doi: 10.3389/fphys.2025.1561695
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 10
population: college soccer players short of sleep
participants: [men]
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 3 mg/kg
    control: placebo
results:
  - measure: time to exhaustion in a running test
    outcome: endurance
    result: better
