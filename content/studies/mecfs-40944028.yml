title: 'Autonomic Dysfunction in Myalgic Encephalomyelitis/Chronic Fatigue Syndrome (ME/CFS): Findings
  from the Multi-Site Clinical Assessment of ME/CFS (MCAM) Study in the USA'
authors: [Issa, Lin, Chen, Attell, Brimmer, Bertolli, Natelson, Lapp, Podell, Kogelnik, Klimas, Peterson,
  Bateman, Unger]
year: 2025
pmid: 40944028
entered_by: a model, from the abstract (model-labelled)

design: cross_sectional
size: 442
population: people with ME/CFS and healthy people
conditions: [mecfs]
topics: [autonomic, gut]
results:
  - measure: autonomic symptom scores
    result: higher
    comparison: association
    group: ME/CFS
summary: >-
  This study compared 301 people with ME/CFS from seven US clinics with 141 healthy people. Among
  those with ME/CFS, 97% had at least one symptom of the autonomic nervous system, such as dizziness,
  cold hands and feet, or trouble staying upright. Some of these symptoms went together with more
  severe illness.
