title: Caffeine Improves Simulated 800-m Run Performance without Affecting Severe Exercise-Induced
  Arterial Hypoxemia
authors: ['Dobashi, Kohei', 'Fukazawa, Yuki', 'Katagiri, Akira', 'Enomoto, Yasushi', 'Nishiyasu, Takeshi',
  'Fujii, Naoto']
journal: Medicine and science in sports and exercise
year: 2024
pmid: 37707502
doi: 10.1249/mss.0000000000003292
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 16
population: college middle-distance runners
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 6 mg/kg
    control: placebo
results:
  - measure: running time to exhaustion
    outcome: endurance
    result: better
bias:
  double_blind_placebo: true
