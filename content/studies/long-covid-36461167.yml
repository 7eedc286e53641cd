title: Effect of using a structured pacing protocol on post-exertional symptom exacerbation and health
  status in a longitudinal cohort with the post-COVID-19 syndrome
authors: ['Parker, Megan', 'Sawant, Hannah Brady', 'Flannery, Thuvia', 'Tarrant, Rachel', 'Shardha,
    Jenna', 'Bannister, Rebecca', 'Ross, Denise', 'Halpin, Stephen', 'Greenwood, Darren C', 'Sivan,
    Manoj']
journal: Journal of medical virology
year: 2023
pmid: 36461167
doi: 10.1002/jmv.28373
entered_by: a model, from the abstract (model-labelled)

design: cohort
size: 31
population: people with long COVID
traits: [uncontrolled]
prospective: true
duration: 6 weeks
conditions: [long-covid]
topics: [post-exertional-malaise, rehabilitation, daily-life]
summary: >-
  This study followed 31 people with long COVID through 6 weeks of structured pacing, with a weekly
  call from a clinician. On average they reported 3.4 flare-ups after effort in the first week and
  1.1 in the last, and rated their health higher at the end. There was no comparison group, so we
  cannot tell what would have happened without it.
