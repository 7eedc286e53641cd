title: Long COVID and chronic fatigue syndrome/myalgic encephalitis share similar pathophysiologic
  mechanisms of exercise limitation
authors: ['Jothi, Swathi', 'Insel, Michael', 'Claessen, Guido', 'Kubba, Saad', 'Howden, Erin J', 'Ruiz-Carmona,
    Sergio', 'Levine, Todd', 'Rischard, Franz P']
journal: Physiological reports
year: 2025
pmid: 40892700
doi: 10.14814/phy2.70535
entered_by: a model, from the abstract (model-labelled)

design: case_control
size: 37
population: people with ME/CFS, people with long COVID and a comparison group
conditions: [mecfs, long-covid]
topics: [exercise, energy, circulation]
results:
  - measure: peak oxygen use
    result: lower
    comparison: association
    group: ME/CFS or long COVID
summary: >-
  Researchers ran invasive exercise tests on 15 people with long COVID, 11 with ME/CFS and 11 others.
  Both ill groups used less oxygen at peak effort. The weakest step in both was the passage of oxygen
  from the blood into muscle, though the groups were small.
