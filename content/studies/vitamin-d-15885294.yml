title: 'Oral vitamin D3 and calcium for secondary prevention of low-trauma fractures in elderly people
  (Randomised Evaluation of Calcium Or vitamin D, RECORD): a randomised placebo-controlled trial'
authors: ['Grant, A M', 'Avenell, A', 'Campbell, M K', 'McDonald, A M', 'MacLennan, G S', 'McPherson,
    G C', 'Anderson, F H', 'Cooper, C', 'Francis, R M', 'Donaldson, C', 'Gillespie, W J', 'Robinson,
    C M', 'Torgerson, D J', 'Wallace, W A', RECORD Trial Group]
journal: Lancet (London, England)
year: 2005
pmid: 15885294
doi: 10.1016/s0140-6736(05)63013-9
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 5292
population: people aged 70 or over who had broken a bone
participants: [older-adults]
comparator: a placebo
supplements:
  - ingredient: vitamin-d
    form: d3
    dose: 800 IU
    control: placebo
results:
  - measure: new fractures
    outcome: fractures
    result: no_difference
    primary: true
    estimate:
      measure: HR
      value: 1.02
      low: 0.88
      high: 1.19
    numbers:
      events_treatment: 353
      n_treatment: 2649
      events_control: 345
      n_control: 2643
  - measure: the number of falls
    outcome: falls
    result: no_difference
bias:
  intention_to_treat: true
