title: A Comprehensive Examination of Severely Ill ME/CFS Patients
authors: ['Chang, Chia-Jung', 'Hung, Li-Yuan', 'Kogelnik, Andreas M', 'Kaufman, David', 'Aiyar, Raeka
    S', 'Chu, Angela M', 'Wilhelmy, Julie', 'Li, Peng', 'Tannenbaum, Linda', 'Xiao, Wenzhong', 'Davis,
    Ronald W']
journal: Healthcare (Basel, Switzerland)
year: 2021
pmid: 34682970
doi: 10.3390/healthcare9101290
entered_by: a model, from the abstract (model-labelled)

design: case_control
population: severely ill people with ME/CFS, and healthy people
conditions: [mecfs]
topics: [severe-illness, sleep, hormones, thinking]
summary: >-
  This study examined people with severe ME/CFS, who are seldom included in research. The symptoms
  they most often named as worst were fatigue (85%), pain (65%) and trouble thinking (50%). Their
  morning cortisol was lower, and tests found no sign of a current infection with common germs.
