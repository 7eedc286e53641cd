title: 'The persistence of myalgic encephalomyelitis/chronic fatigue syndrome (ME/CFS) after SARS-CoV-2
  infection: A systematic review and meta-analysis'
authors: ['Dehlia, Ankush', 'Guthridge, Mark A']
journal: The Journal of infection
year: 2024
pmid: 39353473
doi: 10.1016/j.jinf.2024.106297
entered_by: a model, from the abstract (model-labelled)

design: systematic_review
size: 1973
population: people with long COVID
studies_included: 13
traits: [meta_analysis]
conditions: [mecfs, long-covid]
topics: [how-common, diagnosis, post-exertional-malaise]
summary: >-
  This review pooled 13 studies that checked people with long COVID against the criteria for ME/CFS.
  It estimated that 51% met them, with a likely range of 42% to 60%. Fatigue, disturbed sleep and
  pain in the muscles or joints were the commonest symptoms.
