title: A creatine-protein-carbohydrate supplement enhances responses to resistance training
authors: ['Cribb, Paul J', 'Williams, Andrew D', 'Hayes, Alan']
journal: Medicine and science in sports and exercise
year: 2007
pmid: 17986903
doi: 10.1249/mss.0b013e31814fb52a
entered_by: a model, from the abstract (model-labelled)

design: rct
duration: 10 weeks
population: weight-trained men
participants: [men]
comparator: the drink alone
supplements:
  - ingredient: creatine
    form: monohydrate
    dose: 0.1 g/kg (compound)
    control: placebo
results:
  - measure: maximal strength
    outcome: strength
    result: better
bias:
  double_blind_placebo: true
intervention: creatine in a protein drink
