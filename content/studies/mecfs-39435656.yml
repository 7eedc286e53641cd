title: Immune exhaustion in ME/CFS and long COVID
authors: ['Eaton-Fitch, Natalie', 'Rudd, Penny', 'Er, Teagan', 'Hool, Livia', 'Herrero, Lara', 'Marshall-Gradisnik,
    Sonya']
journal: JCI insight
year: 2024
pmid: 39435656
doi: 10.1172/jci.insight.183810
entered_by: a model, from the abstract (model-labelled)

design: case_control
size: 47
population: people with ME/CFS, people with long COVID and healthy people
conditions: [mecfs, long-covid]
case_definitions: [canadian, who]
topics: [immune-system, genes]
summary: >-
  This study measured the activity of immune genes in blood cells from 14 people with ME/CFS, 15 with
  long COVID and 18 healthy people. In ME/CFS, genes for antiviral signals and antibodies were less
  active. In long COVID, the changes were in genes for immune signalling and activation.
