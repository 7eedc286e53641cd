title: Caffeine ingestion increases endurance performance of trained male cyclists when riding against
  a virtual opponent without altering muscle fatigue
authors: ['Tomazini, Fabiano', 'Santos-Mariano, Ana Carla', 'Dos S Andrade, Vinicius F', 'Coelho,
    Daniel B', 'Bertuzzi, Romulo', 'Pereira, Gleber', 'Silva-Cavalcante, Marcos D', 'Lima-Silva, Adriano
    E']
journal: European journal of applied physiology
year: 2022
pmid: 35612684
doi: 10.1007/s00421-022-04969-5
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 11
population: well-trained cyclists
participants: [men]
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 5 mg/kg
    control: placebo
results:
  - measure: cycling performance over 4 km
    outcome: endurance
    result: better
bias:
  double_blind_placebo: true
