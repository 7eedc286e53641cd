title: 'ME/CFS and Long COVID share similar symptoms and biological abnormalities: road map to the
  literature'
authors: ['Komaroff, Anthony L', 'Lipkin, W Ian']
journal: Frontiers in medicine
year: 2023
pmid: 37342500
doi: 10.3389/fmed.2023.1187163
entered_by: a model, from the abstract (model-labelled)

design: review
conditions: [mecfs, long-covid]
topics: [immune-system, energy, brain, autonomic, gut]
summary: >-
  This review sets ME/CFS and long COVID side by side. Its authors see many shared symptoms and few
  differences. They go on to weigh the evidence for changes in the nervous system, circulation, immune
  system, gut and energy use in each illness.
