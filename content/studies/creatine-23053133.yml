title: Long-term creatine supplementation improves muscular performance during resistance training
  in older women
authors: ['Aguiar, Andreo Fernando', 'Januário, Renata Selvatici Borges', 'Junior, Raymundo Pires',
  'Gerage, Aline Mendes', 'Pina, Fábio Luiz Cheche', 'do Nascimento, Matheus Amarante', 'Padovani,
    Carlos Roberto', 'Cyrino, Edilson Serpeloni']
journal: European journal of applied physiology
year: 2013
pmid: 23053133
doi: 10.1007/s00421-012-2514-6
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 18
duration: 12 weeks
population: healthy older women doing weight training
participants: [older-adults, women]
comparator: a placebo
supplements:
  - ingredient: creatine
    dose: 5 g
    control: placebo
results:
  - measure: bench press, knee extension and biceps curl strength
    outcome: strength
    result: better
bias:
  double_blind_placebo: true
