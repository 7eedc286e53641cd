title: Patient-reported treatment outcomes in ME/CFS and long COVID
authors: ['Eckey, Martha', 'Li, Peng', 'Morrison, Braxton', 'Bergquist, Jonas', 'Davis, Ronald W',
  'Xiao, Wenzhong']
journal: Proceedings of the National Academy of Sciences of the United States of America
year: 2025
pmid: 40627388
doi: 10.1073/pnas.2426874122
entered_by: a model, from the abstract (model-labelled)

design: cross_sectional
size: 3925
population: people with ME/CFS or long COVID
traits: [survey]
conditions: [mecfs, long-covid]
topics: [medicines, post-exertional-malaise, daily-life]
summary: >-
  In this survey, 3,925 people with ME/CFS or long COVID described their experience of more than 150
  treatments. The two groups had similar symptoms and tended to rate treatments alike. These are personal
  reports, with no placebo group to compare with.
