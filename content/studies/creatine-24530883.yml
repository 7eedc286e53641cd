title: 'Creatine supplementation and resistance training in vulnerable older women: a randomized double-blind
  placebo-controlled clinical trial'
authors: ['Gualano, Bruno', 'Macedo, André Regis', 'Alves, Christiano Robles Rodrigues', 'Roschel,
    Hamilton', 'Benatti, Fabiana Braga', 'Takayama, Liliam', 'de Sá Pinto, Ana Lucia', 'Lima, Fernanda
    Rodrigues', 'Pereira, Rosa Maria Rodrigues']
journal: Experimental gerontology
year: 2014
pmid: 24530883
doi: 10.1016/j.exger.2014.02.003
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 60
duration: 24 weeks
population: vulnerable older women
participants: [older-adults, women]
comparator: a placebo
supplements:
  - ingredient: creatine
    control: placebo
results:
  - measure: bench press strength after training
    outcome: strength
    result: better
  - measure: leg press strength after training
    outcome: strength
    result: no_difference
bias:
  double_blind_placebo: true
registration: NCT01472393
