title: Brainstem volume changes in myalgic encephalomyelitis/chronic fatigue syndrome and long COVID
  patients
authors: ['Thapaliya, Kiran', 'Marshall-Gradisnik, Sonya', 'Barth, Markus', 'Eaton-Fitch, Natalie',
  'Barnden, Leighton']
journal: Frontiers in neuroscience
year: 2023
pmid: 36937672
doi: 10.3389/fnins.2023.1125208
entered_by: a model, from the abstract (model-labelled)

design: case_control
size: 28
population: people with ME/CFS, people with long COVID and healthy people
conditions: [mecfs, long-covid]
case_definitions: [canadian, international, who]
topics: [brain, pain]
results:
  - measure: brainstem volume
    result: higher
    comparison: association
    group: ME/CFS or long COVID
summary: >-
  Researchers took very detailed brain scans of 10 people with ME/CFS, 8 with long COVID and 10 healthy
  people. The brainstem was larger on average in both ill groups, which did not clearly differ from
  each other. With groups this small, the finding is preliminary.
