title: Two-day cardiopulmonary exercise testing in long COVID post-exertional malaise diagnosis
authors: ['Gattoni, Chiara', 'Abbasi, Asghar', 'Ferguson, Carrie', 'Lanks, Charles W', 'Decato, Thomas
    W', 'Rossiter, Harry B', 'Casaburi, Richard', 'Stringer, William W']
journal: Respiratory physiology & neurobiology
year: 2024
pmid: 39490617
doi: 10.1016/j.resp.2024.104362
entered_by: a model, from the abstract (model-labelled)

design: cross_sectional
size: 15
population: people with long COVID
traits: [uncontrolled]
conditions: [long-covid]
topics: [post-exertional-malaise, exercise, diagnosis]
summary: >-
  In this study, 15 people with long COVID did a maximal exercise test on two days in a row. On a
  questionnaire, 80% reported post-exertional malaise, yet the group performed about the same on both
  days. The study was small and had no healthy group for comparison.
