title: Effect of 12 months of creatine supplementation and whole-body resistance training on measures
  of bone, muscle and strength in older males
authors: ['Candow, Darren G', 'Chilibeck, Philip D', 'Gordon, Julianne', 'Vogt, Emelie', 'Landeryou,
    Tim', 'Kaviani, Mojtaba', 'Paus-Jensen, Lisa']
journal: Nutrition and health
year: 2021
pmid: 33234019
doi: 10.1177/0260106020975247
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 38
duration: 12 months
population: men aged 49 to 69 doing weight training
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    dose: 0.1 g/kg
    control: placebo
results:
  - measure: muscle strength
    outcome: strength
    result: no_difference
