title: 'Oral magnesium for relief in pregnancy-induced leg cramps: a randomised controlled trial'
authors: ['Supakatisant, Chayanis', 'Phupong, Vorapong']
journal: Maternal & child nutrition
year: 2015
pmid: 22909270
doi: 10.1111/j.1740-8709.2012.00440.x
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 86
duration: 4 weeks
population: pregnant women with leg cramps
participants: [pregnancy]
comparator: a placebo
supplements:
  - ingredient: magnesium
    form: glycinate
    dose: 300 mg
    control: placebo
results:
  - measure: the number of leg cramps
    outcome: muscle-cramps
    result: better
bias:
  double_blind_placebo: true
  low_attrition: true
