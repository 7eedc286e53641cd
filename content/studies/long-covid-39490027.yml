title: 'Prevalence and measurement of post-exertional malaise in post-acute COVID-19 syndrome: A systematic
  review and meta-analysis'
authors: ['An, Yi', 'Guo, Ziyu', 'Fan, Jin', 'Luo, Tingting', 'Xu, Huimin', 'Li, Huiying', 'Wu, Xi']
journal: General hospital psychiatry
year: 2024
pmid: 39490027
doi: 10.1016/j.genhosppsych.2024.10.011
entered_by: a model, from the abstract (model-labelled)

design: systematic_review
size: 2665
population: people with long COVID
studies_included: 12
traits: [meta_analysis]
conditions: [long-covid]
topics: [post-exertional-malaise, how-common, diagnosis]
summary: >-
  This review pooled 12 studies of people who still had symptoms at least 3 months after COVID-19.
  A little over half had post-exertional malaise, a worsening of symptoms after effort, though the
  estimate is imprecise. The studies measured it with seven different questionnaires.
