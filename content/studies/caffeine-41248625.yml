title: 'Effects of Caffeine on Durability After a Simulated Race in Trained Cyclists: A Field-Based
  Cross-Over Randomized Controlled Trial'
authors: ['Alejo, Lidia B', 'Sánchez-Redondo, Iván R', 'Revuelta, Carlos', 'de Pablos, Raúl', 'Ibañez,
    María', 'Valenzuela, Pedro L', 'Barranco-Gil, David']
journal: International journal of sport nutrition and exercise metabolism
year: 2026
pmid: 41248625
doi: 10.1123/ijsnem.2025-0091
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 13
population: junior cyclists
participants: [children]
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 6 mg/kg
    control: placebo
results:
  - measure: time trial power after a mock race
    outcome: endurance
    result: no_difference
bias:
  double_blind_placebo: true
