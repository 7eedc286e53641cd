title: Guarana (Paullinia cupana) but Not Low-Dose Caffeine Improves Cycling Time-Trial Performance
  Versus Placebo
authors: ['Penna, Eduardo M', 'Harp, Alec', 'Hack, Brian', 'Talik, Tyler N', 'Millard-Stafford, Melinda']
journal: International journal of sport nutrition and exercise metabolism
year: 2024
pmid: 37898479
doi: 10.1123/ijsnem.2023-0148
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 11
population: endurance-trained adults
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 100 mg
    control: placebo
results:
  - measure: work done in a cycling time trial
    outcome: endurance
    result: no_difference
bias:
  double_blind_placebo: true
