title: Post-exertional malaise among people with long COVID compared to myalgic encephalomyelitis/chronic
  fatigue syndrome (ME/CFS)
authors: ['Vernon, Suzanne D', 'Hartle, Megan', 'Sullivan, Karen', 'Bell, Jennifer', 'Abbaszadeh,
    Saeed', 'Unutmaz, Derya', 'Bateman, Lucinda']
journal: Work (Reading, Mass.)
year: 2023
pmid: 36911963
doi: 10.3233/wor-220581
entered_by: a model, from the abstract (model-labelled)

design: cross_sectional
size: 231
population: people with long COVID or ME/CFS
traits: [survey]
conditions: [mecfs, long-covid]
topics: [post-exertional-malaise, daily-life]
summary: >-
  Researchers asked 80 people at a long COVID clinic about crashes after effort, and compared their
  answers with those of 151 people with ME/CFS. All but one of the long COVID group reported post-exertional
  malaise. Both groups named light physical or mental effort as a trigger and used rest and pacing,
  though many details differed.
