title: The role of resistance training and creatine supplementation on oxidative stress, antioxidant
  defense, muscle strength, and quality of life in older adults
authors: ['Amiri, Ehsan', 'Sheikholeslami-Vatani, Dariush']
journal: Frontiers in public health
year: 2023
pmid: 37206869
doi: 10.3389/fpubh.2023.1062832
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 45
duration: 10 weeks
population: older adults
participants: [older-adults]
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    dose: 0.1 g/kg
    control: placebo
results:
  - measure: muscle strength
    outcome: strength
    result: better
