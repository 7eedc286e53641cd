title: Observational Study of Repeat Immunoadsorption (RIA) in Post-COVID ME/CFS Patients with Elevated
  ß2-Adrenergic Receptor Autoantibodies-An Interim Report
authors: ['Stein, Elisa', 'Heindrich, Cornelia', 'Wittke, Kirsten', 'Kedor, Claudia', 'Kim, Laura',
  'Freitag, Helma', 'Krüger, Anne', 'Tölle, Markus', 'Scheibenbogen, Carmen']
journal: Journal of clinical medicine
year: 2023
pmid: 37835071
doi: 10.3390/jcm12196428
entered_by: a model, from the abstract (model-labelled)

design: cohort
size: 10
population: people with ME/CFS after COVID-19
traits: [uncontrolled]
registration: NCT05629988
conditions: [mecfs]
topics: [immune-system, medicines]
summary: >-
  This is an early report on the first ten people in a study of immunoadsorption, which filters antibodies
  out of the blood. All had ME/CFS after COVID-19 and raised levels of one autoantibody. Seven rated
  their physical function higher four weeks later, but there was no comparison group.
