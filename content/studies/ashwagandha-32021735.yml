title: 'Adaptogenic and Anxiolytic Effects of Ashwagandha Root Extract in Healthy Adults: A Double-blind,
  Randomized, Placebo-controlled Clinical Study'
authors: ['Salve, Jaysing', 'Pate, Sucheta', 'Debnath, Khokan', 'Langade, Deepak']
journal: Cureus
year: 2019
pmid: 32021735
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 60
duration: 8 weeks
population: healthy adults who felt stressed
comparator: a placebo
supplements:
  - ingredient: ashwagandha
    form: root-extract
    control: placebo
results:
  - measure: felt stress
    outcome: stress
    result: better
bias:
  double_blind_placebo: true
  low_attrition: true
