title: 'Creatine supplementation associated or not with strength training upon emotional and cognitive
  measures in older women: a randomized double-blind study'
authors: ['Alves, Christiano Robles Rodrigues', 'Merege Filho, Carlos Alberto Abujabra', 'Benatti,
    Fabiana Braga', 'Brucki, Sonia', 'Pereira, Rosa Maria R', 'de Sá Pinto, Ana Lucia', 'Lima, Fernanda
    Rodrigues', 'Roschel, Hamilton', 'Gualano, Bruno']
journal: PloS one
year: 2013
pmid: 24098469
doi: 10.1371/journal.pone.0076301
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 56
duration: 24 weeks
population: healthy older women
participants: [older-adults, women]
comparator: a placebo
supplements:
  - ingredient: creatine
    dose: 5 g
    control: placebo
results:
  - measure: muscle strength
    outcome: strength
    result: no_difference
bias:
  double_blind_placebo: true
registration: NCT01164020
