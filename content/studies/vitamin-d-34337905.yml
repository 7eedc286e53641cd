title: 'Vitamin D supplementation and risk of falling: outcomes from the randomized, placebo-controlled
  D-Health Trial'
authors: ['Waterhouse, Mary', 'Sanguineti, Emma', 'Baxter, Catherine', 'Duarte Romero, Briony', 'McLeod,
    Donald S A', 'English, Dallas R', 'Armstrong, Bruce K', 'Ebeling, Peter R', 'Hartel, Gunter',
  'Kimlin, Michael G', 'O''Connell, Rachel L', 'Pham, Hai', 'van der Pols, Jolieke C', 'Venn, Alison
    J', 'Webb, Penelope M', 'Whiteman, David C', 'Neale, Rachel E']
journal: Journal of cachexia, sarcopenia and muscle
year: 2021
pmid: 34337905
doi: 10.1002/jcsm.12759
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 15416
population: Australians aged 60 to 84
participants: [older-adults]
comparator: a placebo
supplements:
  - ingredient: vitamin-d
    form: d3
    dose: 60000 IU monthly
    control: placebo
results:
  - measure: the chance of a fall
    outcome: falls
    result: no_difference
    primary: true
    estimate:
      measure: OR
      value: 1.02
      low: 0.95
      high: 1.1
bias:
  double_blind_placebo: true
  intention_to_treat: true
registration: ACTRN12613000743763
