title: 'Creatine Loading Does Not Preserve Muscle Mass or Strength During Leg Immobilization in Healthy,
  Young Males: A Randomized Controlled Trial'
authors: ['Backx, Evelien M P', 'Hangelbroek, Roland', 'Snijders, Tim', 'Verscheijden, Marie-Louise',
  'Verdijk, Lex B', 'de Groot, Lisette C P G M', 'van Loon, Luc J C']
journal: Sports medicine (Auckland, N.Z.)
year: 2017
pmid: 28054322
doi: 10.1007/s40279-016-0670-2
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 30
population: healthy young men with one leg in a cast
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    dose: 20 g
    control: placebo
results:
  - measure: leg strength
    outcome: strength
    result: no_difference
registration: NCT01894737
