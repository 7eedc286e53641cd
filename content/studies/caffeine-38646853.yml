title: No additive effect of creatine, caffeine, and sodium bicarbonate on intense exercise performance
  in endurance‐trained individuals
authors: [Moesgaard, Jessen, Christensen, Bangsbo, Hostrup]
journal: Scandinavian Journal of Medicine & Science in Sports
year: 2024
pmid: 38646853
doi: 10.1111/sms.14629
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 23
population: endurance-trained adults
comparator: a placebo
supplements:
  - ingredient: caffeine
    dose: 3 mg/kg
    control: placebo
results:
  - measure: time trial power
    outcome: endurance
    result: better
