title: Diagnosis and Management of Myalgic Encephalomyelitis/Chronic Fatigue Syndrome
authors: ['Grach, Stephanie L', 'Seltzer, Jaime', 'Chon, Tony Y', 'Ganesh, Ravindra']
journal: Mayo Clinic proceedings
year: 2023
pmid: 37793728
doi: 10.1016/j.mayocp.2023.07.032
entered_by: a model, from the abstract (model-labelled)

design: review
conditions: [mecfs]
topics: [diagnosis, health-care]
summary: >-
  This short review is written for general doctors, and covers how ME/CFS is recognised, assessed
  and managed. Its authors describe a long-term neurological illness that often follows an infection.
  They note its overlap with the illness that can follow COVID-19.
