title: 'Effects of l-Arginine Plus Vitamin C Supplementation on Physical Performance, Endothelial
  Function, and Persistent Fatigue in Adults with Long COVID: A Single-Blind Randomized Controlled
  Trial'
authors: ['Tosato, Matteo', 'Calvani, Riccardo', 'Picca, Anna', 'Ciciarello, Francesca', 'Galluzzo,
    Vincenzo', 'Coelho-Júnior, Hélio José', 'Di Giorgio, Angela', 'Di Mario, Clara', 'Gervasoni, Jacopo',
  'Gremese, Elisa', 'Leone, Paolo Maria', 'Nesci, Antonio', 'Paglionico, Anna Maria', 'Santoliquido,
    Angelo', 'Santoro, Luca', 'Santucci, Lavinia', 'Tolusso, Barbara', 'Urbani, Andrea', 'Marini,
    Federico', 'Marzetti, Emanuele', 'Landi, Francesco', Gemelli against COVID-19 Post-Acute Care
    Team]
journal: Nutrients
year: 2022
pmid: 36501014
doi: 10.3390/nu14234984
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 50
population: adults with long COVID
duration: 28 days
intervention: arginine with vitamin C
comparator: a placebo
bias:
  double_blind_placebo: false
  low_attrition: true
conditions: [long-covid]
topics: [medicines, fatigue, circulation]
results:
  - measure: walking distance
    result: higher
  - measure: grip strength
    result: higher
  - measure: fatigue
    result: lower
summary: >-
  In this trial, 50 adults with lasting fatigue after COVID-19 spent 28 days on either a placebo or
  arginine with vitamin C. The supplement group gained more in walking distance and grip strength,
  and fewer of them still reported fatigue. The trial was small and only single-blind.
