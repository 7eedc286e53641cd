title: ME/CFS and Post-Exertional Malaise among Patients with Long COVID
authors: ['Jason, Leonard A', 'Dorri, Joseph A']
journal: Neurology international
year: 2022
pmid: 36648965
doi: 10.3390/neurolint15010001
entered_by: a model, from the abstract (model-labelled)

design: cross_sectional
size: 465
population: people with long COVID
traits: [survey]
conditions: [mecfs, long-covid]
topics: [post-exertional-malaise, how-common, diagnosis]
summary: >-
  In this survey of 465 people with long COVID, 58% met a definition of ME/CFS. What people believed
  often differed from their questionnaire result: 40% of those who did not report having ME/CFS met
  the criteria. Most who took part were white women in North America.
