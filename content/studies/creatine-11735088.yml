title: Comparison of creatine ingestion and resistance training on energy expenditure and limb blood
  flow
authors: ['Arciero, P J', 'Hannibal, N S', 'Nindl, B C', 'Gentile, C L', 'Hamed, J', 'Vukovich, M
    D']
journal: 'Metabolism: clinical and experimental'
year: 2001
pmid: 11735088
doi: 10.1053/meta.2001.28159
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 30
duration: 28 days
population: healthy young men
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    dose: 10 g (compound)
    control: placebo
results:
  - measure: leg press strength after training
    outcome: strength
    result: better
bias:
  double_blind_placebo: true
