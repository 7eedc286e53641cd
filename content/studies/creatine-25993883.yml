title: Strategic creatine supplementation and resistance training in healthy older adults
authors: ['Candow, Darren G', 'Vogt, Emelie', 'Johannsmeyer, Sarah', 'Forbes, Scott C', 'Farthing,
    Jonathan P']
journal: Applied physiology, nutrition, and metabolism = Physiologie appliquee, nutrition et metabolisme
year: 2015
pmid: 25993883
doi: 10.1139/apnm-2014-0498
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 39
duration: 32 weeks
population: adults aged 50 to 71 doing weight training
comparator: a placebo
supplements:
  - ingredient: creatine
    control: placebo
results:
  - measure: leg press strength
    outcome: strength
    result: better
  - measure: chest press strength
    outcome: strength
    result: better
bias:
  double_blind_placebo: true
