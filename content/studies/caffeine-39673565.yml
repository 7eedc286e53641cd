title: Efficacy of caffeine as an ergogenic aid in multiple cycling time trials
authors: ['Vinícius, Ítalo', 'Brietzke, Cayque', 'Franco-Alvarenga, Paulo', 'Vasconcelos, Gustavo',
  'Saunders, Bryan', 'Santos, Tony Meireles', 'Pires, Flávio Oliveira']
journal: European journal of applied physiology
year: 2025
pmid: 39673565
doi: 10.1007/s00421-024-05680-3
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 13
population: well-trained cyclists
comparator: a placebo
supplements:
  - ingredient: caffeine
    control: placebo
results:
  - measure: time trial performance on the second test day
    outcome: endurance
    result: better
  - measure: time trial performance on the first test day
    outcome: endurance
    result: no_difference
