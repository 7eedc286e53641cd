title: Impact of creatine supplementation in combination with resistance training on lean mass in
  the elderly
authors: ['Pinto, Camila Lemos', 'Botelho, Patrícia Borges', 'Carneiro, Juliana Alves', 'Mota, João
    Felipe']
journal: Journal of cachexia, sarcopenia and muscle
year: 2016
pmid: 27239423
doi: 10.1002/jcsm.12094
entered_by: a model, from the abstract (model-labelled)

design: rct
duration: 12 weeks
population: older adults doing weight training
participants: [older-adults]
comparator: a placebo
supplements:
  - ingredient: creatine
    control: placebo
results:
  - measure: bench press and leg press strength
    outcome: strength
    result: no_difference
bias:
  double_blind_placebo: true
