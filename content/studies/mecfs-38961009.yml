title: 'Illness presentation and quality of life in myalgic encephalomyelitis/chronic fatigue syndrome
  and post COVID-19 condition: a pilot Australian cross-sectional study'
authors: ['Weigel, Breanna', 'Eaton-Fitch, Natalie', 'Thapaliya, Kiran', 'Marshall-Gradisnik, Sonya']
journal: 'Quality of life research : an international journal of quality of life aspects of treatment,
  care and rehabilitation'
year: 2024
pmid: 38961009
doi: 10.1007/s11136-024-03710-3
entered_by: a model, from the abstract (model-labelled)

design: cross_sectional
size: 146
population: people with ME/CFS, people with long COVID and healthy people
traits: [survey, pilot]
conditions: [mecfs, long-covid]
topics: [daily-life, diagnosis]
results:
  - measure: quality of life
    result: lower
    comparison: association
    group: ME/CFS or long COVID
summary: >-
  This Australian survey compared 61 people with ME/CFS, 31 with long COVID and 54 healthy people.
  The two ill groups reported much the same symptoms, and similar levels of disability and quality
  of life. Both scored worse than healthy people in every area that was measured.
