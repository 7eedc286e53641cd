title: A 2-yr Randomized Controlled Trial on Creatine Supplementation during Exercise for Postmenopausal
  Bone Health
authors: ['Chilibeck, Philip D', 'Candow, Darren G', 'Gordon, Julianne J', 'Duff, Whitney R D', 'Mason,
    Riley', 'Shaw, Keely', 'Taylor-Gjevre, Regina', 'Nair, Bindu', 'Zello, Gordon A']
journal: Medicine and science in sports and exercise
year: 2023
pmid: 37144634
doi: 10.1249/mss.0000000000003202
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 237
duration: 2 years
population: women past the menopause
participants: [women]
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    dose: 0.14 g/kg
    control: placebo
results:
  - measure: bench press strength
    outcome: strength
    result: no_difference
  - measure: squat strength
    outcome: strength
    result: no_difference
registration: NCT02047864
summary: >-
  In this trial, 237 women past the menopause took creatine or a placebo for 2 years while following
  an exercise programme. Its main outcome, bone density at the hip, did not differ between the groups.
  Nor did strength in the bench press or the squat.
