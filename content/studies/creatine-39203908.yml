title: Creatine Improves Total Sleep Duration Following Resistance Training Days versus Non-Resistance
  Training Days among Naturally Menstruating Females
authors: ['Aguiar Bonfim Cruz, Ariel J', 'Brooks, Samantha J', 'Kleinkopf, Katelyn', 'Brush, C J',
  'Irwin, Gena L', 'Schwartz, Malayna G', 'Candow, Darren G', 'Brown, Ann F']
journal: Nutrients
year: 2024
pmid: 39203908
doi: 10.3390/nu16162772
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 21
duration: 6 weeks
population: women doing weight training
participants: [women]
comparator: a placebo
supplements:
  - ingredient: creatine
    dose: 5 g
    control: placebo
results:
  - measure: overall strength
    outcome: strength
    result: no_difference
bias:
  double_blind_placebo: true
summary: >-
  This trial gave 21 women creatine or a placebo for 6 weeks while they trained with weights. Its
  main subject was sleep: the creatine group slept longer on training days. Strength rose by a similar
  amount in both groups.
