title: Effects of creatine monohydrate timing on resistance training adaptations and body composition
  after 8 weeks in male and female collegiate athletes
authors: ['Dinan, Nicholas E', 'Hagele, Anthony M', 'Jagim, Andrew R', 'Miller, Michael G', 'Kerksick,
    Chad M']
journal: Frontiers in sports and active living
year: 2022
pmid: 36465581
doi: 10.3389/fspor.2022.1033842
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 34
duration: 8 weeks
population: college athletes
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    dose: 5 g (compound)
    control: placebo
results:
  - measure: upper and lower body strength
    outcome: strength
    result: no_difference
bias:
  double_blind_placebo: true
