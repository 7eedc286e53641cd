title: No effects of caffeine on cycling to exhaustion and perceptual responses in non-caffeine-restricted
  subjects
authors: ['Weippert, Matthias', 'Behrens, Martin', 'Schlegel, Martin', 'Schröder, Tom', 'Tillmann,
    Moritz', 'Rühe, Nelly', 'Römer, Robert', 'Mau-Möller, Anett', 'Bruhn, Sven']
journal: Journal of the International Society of Sports Nutrition
year: 2025
pmid: 40704635
doi: 10.1080/15502783.2025.2534131
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 56
population: young adults who kept to their usual caffeine habits
comparator: a placebo
supplements:
  - ingredient: caffeine
    control: placebo
results:
  - measure: cycling time to exhaustion
    outcome: endurance
    result: no_difference
bias:
  double_blind_placebo: true
