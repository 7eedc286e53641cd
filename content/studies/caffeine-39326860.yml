title: 'Intrasession Caffeine Intake and Cycling Performance After Accumulated Work: A Field-Based
  Study'
authors: ['Sánchez-Redondo, Iván R', 'Alejo, Lidia B', 'Revuelta, Carlos', 'de Pablos, Raúl', 'Ibañez,
    María', 'Pérez-López, Alberto', 'Lucia, Alejandro', 'Barranco-Gil, David', 'Valenzuela, Pedro
    L']
journal: International journal of sport nutrition and exercise metabolism
year: 2025
pmid: 39326860
doi: 10.1123/ijsnem.2024-0109
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 11
population: junior cyclists
participants: [children]
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 3 mg/kg
    control: placebo
results:
  - measure: time trial power after a long ride
    outcome: endurance
    result: no_difference
bias:
  double_blind_placebo: true
