title: Creatine supplementation does not reduce muscle damage or enhance recovery from resistance
  exercise
authors: ['Rawson, Eric S', 'Conti, Michael P', 'Miles, Mary P']
journal: Journal of strength and conditioning research
year: 2007
pmid: 18076246
doi: 10.1519/r-21076.1
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 22
duration: 10 days
population: weight-trained men
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    control: placebo
results:
  - measure: maximal strength after hard exercise
    outcome: strength
    result: no_difference
