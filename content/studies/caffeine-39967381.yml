title: Acute effects of isolated and combined dietary nitrate and caffeine ingestion on ergometer-based
  1000 m time trial performance in highly trained kayakers
authors: ['Pollex, Johannes', 'Behrens, Martin', 'Mittlmeier, Thomas', 'Bruhn, Sven', 'Weippert, Matthias']
journal: Journal of the International Society of Sports Nutrition
year: 2025
pmid: 39967381
doi: 10.1080/15502783.2025.2459095
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 12
population: highly trained kayakers
participants: [men]
comparator: a placebo
supplements:
  - ingredient: caffeine
    control: placebo
results:
  - measure: time trial performance over 1000 m
    outcome: endurance
    result: no_difference
bias:
  double_blind_placebo: true
