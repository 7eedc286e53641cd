title: 'Secondary prevention of leg cramps using compression stockings or magnesium supplements: a
  three-arm randomized clinical trial'
authors: ['Kuusipalo, Arno', 'Laitila, Juhani', 'Lehtonen, Eemil', 'Joensuu, Jenni', 'Mustajoki, Pertti',
  'Mustonen, Pekka', 'Huhtala, Heini', 'Kaila, Minna', 'Koskela, Tuomas H']
journal: Trials
year: 2026
pmid: 41680812
doi: 10.1186/s13063-025-09370-z
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 121
duration: 4 weeks
population: adults with frequent leg cramps
comparator: a placebo
supplements:
  - ingredient: magnesium
    control: placebo
results:
  - measure: the number of leg cramps
    outcome: muscle-cramps
    result: no_difference
    primary: true
bias:
  low_attrition: true
registration: NCT04694417
