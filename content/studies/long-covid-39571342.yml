title: 'Beetroot juice intake positively influenced gut microbiota and inflammation but failed to
  improve functional outcomes in adults with long COVID: A pilot randomized controlled trial'
authors: ['Calvani, Riccardo', 'Giampaoli, Ottavia', 'Marini, Federico', 'Del Chierico, Federica',
  'De Rosa, Michele', 'Conta, Giorgia', 'Sciubba, Fabio', 'Tosato, Matteo', 'Picca, Anna', 'Ciciarello,
    Francesca', 'Galluzzo, Vincenzo', 'Gervasoni, Jacopo', 'Di Mario, Clara', 'Santoro, Luca', 'Tolusso,
    Barbara', 'Spagnoli, Mariangela', 'Tomassini, Alberta', 'Aureli, Walter', 'Toto, Francesca', 'Pane,
    Stefania', 'Putignani, Lorenza', 'Miccheli, Alfredo', 'Marzetti, Emanuele', 'Landi, Francesco']
journal: Clinical nutrition (Edinburgh, Scotland)
year: 2024
pmid: 39571342
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 31
population: adults with long COVID
duration: 14 days
traits: [pilot]
intervention: beetroot juice
comparator: a placebo
bias:
  double_blind_placebo: true
registration: NCT06535165
conditions: [long-covid]
topics: [medicines, fatigue, gut]
results:
  - measure: resistance to fatigue
    result: no_difference
  - measure: walking distance
    result: no_difference
summary: >-
  This pilot trial gave 31 adults with long COVID beetroot juice or a placebo drink for 14 days, and
  25 finished. Both groups did better in a fatigue test and a walking test, with no clear difference
  between them. Gut bacteria and some immune signals did differ between the groups.
