title: Effects of two and five days of creatine loading on muscular strength and anaerobic power in
  trained athletes
authors: ['Law, Yu Li Lydia', 'Ong, Wee Sian', 'GillianYap, Tsien Lin', 'Lim, Su Ching Joselin', 'Von
    Chia, Ee']
journal: Journal of strength and conditioning research
year: 2009
pmid: 19387386
doi: 10.1519/jsc.0b013e3181a06c59
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 17
duration: 5 days
population: trained men
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    dose: 20 g
    control: placebo
results:
  - measure: back squat strength
    outcome: strength
    result: better
