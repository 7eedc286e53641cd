title: 'Effects of caffeine and acute exercise on the validity of a submaximal cycle ergometer test:
  a randomised, placebo-controlled crossover study'
authors: ['Björkman, Frida', 'Engström, Jessica', 'Helge, Torbjörn', 'Ekblom, Örjan']
journal: European journal of applied physiology
year: 2026
pmid: 41762271
doi: 10.1007/s00421-026-06182-0
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 32
population: healthy adults who often use caffeine
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 250 mg
    control: placebo
results:
  - measure: time to exhaustion on a treadmill
    outcome: endurance
    result: better
bias:
  double_blind_placebo: true
