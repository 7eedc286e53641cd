title: Effects of coffee and caffeine anhydrous intake during creatine loading
authors: [Trexler, Smith-Ryan, Roelofs, Hirsch, Persky, Mock]
journal: Journal of strength and conditioning research / National Strength & Conditioning Association
year: 2016
pmid: 26439785
doi: 10.1519/jsc.0000000000001223
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 54
duration: 5 days
population: active men
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    dose: 5 g four times daily (compound)
    control: placebo
results:
  - measure: bench press and leg press strength
    outcome: strength
    result: no_difference
