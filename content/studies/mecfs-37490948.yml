title: 'People with Long Covid and ME/CFS Exhibit Similarly Impaired Balance and Physical Capacity:
  A Case-Case-Control Study'
authors: ['Hayes, Lawrence D', 'Sanal-Hayes, Nilihan E M', 'Mclaughlin, Marie', 'Berry, Ethan C J',
  'Sculthorpe, Nicholas F']
journal: The American journal of medicine
year: 2023
pmid: 37490948
doi: 10.1016/j.amjmed.2023.06.028
entered_by: a model, from the abstract (model-labelled)

design: case_control
size: 61
population: people with ME/CFS, people with long COVID and healthy people
conditions: [mecfs, long-covid]
topics: [exercise, daily-life]
results:
  - measure: body sway
    result: higher
    comparison: association
    group: ME/CFS or long COVID
summary: >-
  This study tested balance and simple movements in 21 people with long COVID, 20 with ME/CFS and
  20 healthy people. Both ill groups swayed more when standing, and did worse at getting up from a
  chair and walking. The two ill groups did not clearly differ from each other.
