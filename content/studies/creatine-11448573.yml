title: Creatine and beta-hydroxy-beta-methylbutyrate (HMB) additively increase lean body mass and
  muscle strength during a weight-training program
authors: ['Jówko, E', 'Ostaszewski, P', 'Jank, M', 'Sacharuk, J', 'Zieniewicz, A', 'Wilczak, J', 'Nissen,
    S']
journal: Nutrition (Burbank, Los Angeles County, Calif.)
year: 2001
pmid: 11448573
doi: 10.1016/s0899-9007(01)00540-8
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 40
duration: 3 weeks
population: adults doing weight training
comparator: a placebo
supplements:
  - ingredient: creatine
    dose: 10 g
    control: placebo
results:
  - measure: strength summed over all lifts
    outcome: strength
    result: better
bias:
  double_blind_placebo: true
