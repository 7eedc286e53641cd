title: Supplementing With Which Form of Creatine (Hydrochloride or Monohydrate) Alongside Resistance
  Training Can Have More Impacts on Anabolic/Catabolic Hormones, Strength and Body Composition?
authors: ['Eghbali, E', 'Arazi, H', 'Suzuki, K']
journal: Physiological research
year: 2024
pmid: 39545789
doi: 10.33549/physiolres.935323
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 40
duration: 8 weeks
population: young adults doing weight training
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    dose: 0.03 g/kg (compound)
    control: placebo
results:
  - measure: maximal strength
    outcome: strength
    result: better
