title: Oral magnesium supplementation for leg cramps in pregnancy-An observational controlled trial
authors: ['Araújo, Carla Adriane Leal de', 'Lorena, Suélem Barros de', 'Cavalcanti, Guilherme Camelo
    de Sousa', 'Leão, Gabriel Landim de Souza', 'Tenório, Geraldo Padilha', 'Alves, João Guilherme
    B']
journal: PloS one
year: 2020
pmid: 31923242
doi: 10.1371/journal.pone.0227497
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 132
duration: 4 weeks
population: pregnant women with leg cramps
participants: [pregnancy]
comparator: a placebo
supplements:
  - ingredient: magnesium
    form: citrate
    dose: 300 mg
    control: placebo
results:
  - measure: the number of leg cramps
    outcome: muscle-cramps
    result: no_difference
    primary: true
bias:
  low_attrition: true
