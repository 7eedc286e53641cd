title: Creatine supplementation enhances isometric strength and body composition improvements following
  strength exercise training in older adults
authors: ['Brose, Andrea', 'Parise, Gianni', 'Tarnopolsky, Mark A']
journal: The journals of gerontology. Series A, Biological sciences and medical sciences
year: 2003
pmid: 12560406
doi: 10.1093/gerona/58.1.b11
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 28
duration: 14 weeks
population: healthy adults over 65 doing weight training
participants: [older-adults]
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    dose: 5 g (compound)
    control: placebo
results:
  - measure: isometric knee strength
    outcome: strength
    result: better
bias:
  double_blind_placebo: true
