title: Effects of Creatine and Resistance Training on Bone Health in Postmenopausal Women
authors: ['Chilibeck, Philip D', 'Candow, Darren G', 'Landeryou, Tim', 'Kaviani, Mojtaba', 'Paus-Jenssen,
    Lisa']
journal: Medicine and science in sports and exercise
year: 2015
pmid: 25386713
doi: 10.1249/mss.0000000000000571
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 47
duration: 12 months
population: women past the menopause
participants: [women]
comparator: a placebo
supplements:
  - ingredient: creatine
    dose: 0.1 g/kg
    control: placebo
results:
  - measure: bench press strength
    outcome: strength
    result: better
  - measure: squat strength
    outcome: strength
    result: no_difference
bias:
  double_blind_placebo: true
  low_attrition: false
summary: >-
  In this trial, 47 women past the menopause took creatine or a placebo during 12 months of weight
  training, and 33 were analysed. The creatine group lost less bone at the neck of the thigh bone
  and gained more bench press strength. Squat strength did not differ.
