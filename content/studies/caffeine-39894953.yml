title: 'Effect of caffeine supplementation on physical performance in a 5 km cycling time trial of
  healthy young adult women in different phases of the menstrual cycle: A parallel, randomized, double-blind,
  placebo-controlled clinical trial'
authors: ['Mendes, Gabriela Lima', 'Oliveira, Higor Alexandre', 'Santana Dos Reis, Anderson', 'Nakamoto,
    Fernanda Patti', 'Staibano, Aline', 'Alvares, Leonardo Azevedo', 'Simões Ferreira, Raphael Einsfeld',
  'Thomatieli-Santos, Ronaldo Vagner', 'Quaresma, Marcus V L Dos Santos']
journal: Nutrition and health
year: 2025
pmid: 39894953
doi: 10.1177/02601060241307981
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 21
population: young women who exercise
participants: [women]
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 6 mg/kg
    control: placebo
results:
  - measure: cycling performance over 5 km
    outcome: endurance
    result: no_difference
bias:
  double_blind_placebo: true
