title: 'The Impact of Ashwagandha on Stress, Sleep Quality, and Food Cravings in College Students:
  Quantitative Analysis of a Double-Blind Randomized Control Trial'
authors: ['O''Connor, Jack', 'Lindsay, Keston', 'Baker, Cynthia', 'Kirby, Jessica', 'Hutchins, Andrea',
  'Harris, Margaret']
journal: Journal of medicinal food
year: 2022
pmid: 35984871
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 60
duration: 30 days
population: college students
comparator: a placebo
supplements:
  - ingredient: ashwagandha
    form: root-extract
    dose: 700 mg
    control: placebo
results:
  - measure: felt stress
    outcome: stress
    result: no_difference
bias:
  double_blind_placebo: true
registration: NCT05430685
