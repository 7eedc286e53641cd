title: Clinical Characteristics of Myalgic Encephalomyelitis/Chronic Fatigue Syndrome (ME/CFS) Diagnosed
  in Patients with Long COVID
authors: ['Tokumasu, Kazuki', 'Honda, Hiroyuki', 'Sunada, Naruhiko', 'Sakurada, Yasue', 'Matsuda,
    Yui', 'Yamamoto, Koichiro', 'Nakano, Yasuhiro', 'Hasegawa, Toru', 'Yamamoto, Yukichika', 'Otsuka,
    Yuki', 'Hagiya, Hideharu', 'Kataoka, Hitomi', 'Ueda, Keigo', 'Otsuka, Fumio']
journal: Medicina (Kaunas, Lithuania)
year: 2022
pmid: 35888568
doi: 10.3390/medicina58070850
entered_by: a model, from the abstract (model-labelled)

design: cross_sectional
size: 279
population: people with long COVID
prospective: false
conditions: [mecfs, long-covid]
case_definitions: [fukuda, canadian, iom]
topics: [how-common, diagnosis, post-exertional-malaise]
summary: >-
  Doctors at one Japanese clinic went through the records of 279 people with long COVID. Using three
  sets of criteria, they diagnosed ME/CFS in 16.8%, with men and women in nearly equal numbers. Fatigue
  and post-exertional malaise were the commonest symptoms in that group.
