title: Vitamin D and Physical Function in Sedentary Older Men
authors: ['Levis, Silvina', 'Gómez-Marín, Orlando']
journal: Journal of the American Geriatrics Society
year: 2017
pmid: 27861700
doi: 10.1111/jgs.14510
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 130
duration: 9 months
population: inactive older men with low vitamin D
participants: [older-adults, men, deficient]
comparator: a placebo
supplements:
  - ingredient: vitamin-d
    form: d3
    dose: 4000 IU
    control: placebo
results:
  - measure: the number of falls
    outcome: falls
    result: no_difference
bias:
  double_blind_placebo: true
