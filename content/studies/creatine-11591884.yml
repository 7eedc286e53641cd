title: The effect of whey protein supplementation with and without creatine monohydrate combined with
  resistance training on lean tissue mass and muscle strength
authors: ['Burke, D G', 'Chilibeck, P D', 'Davidson, K S', 'Candow, D G', 'Farthing, J', 'Smith-Palmer,
    T']
journal: International journal of sport nutrition and exercise metabolism
year: 2001
pmid: 11591884
doi: 10.1123/ijsnem.11.3.349
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 36
duration: 6 weeks
population: men doing weight training
participants: [men]
comparator: whey protein alone
supplements:
  - ingredient: creatine
    form: monohydrate
    dose: 0.1 g/kg (compound)
    control: no_supplement
results:
  - measure: bench press strength
    outcome: strength
    result: better
  - measure: squat strength and knee flexion torque
    outcome: strength
    result: no_difference
intervention: creatine plus whey protein
