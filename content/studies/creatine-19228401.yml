title: The effects of creatine ethyl ester supplementation combined with heavy resistance training
  on body composition, muscle performance, and serum and muscle creatine levels
authors: ['Spillane, Mike', 'Schoch, Ryan', 'Cooke, Matt', 'Harvey, Travis', 'Greenwood, Mike', 'Kreider,
    Richard', 'Willoughby, Darryn S']
journal: Journal of the International Society of Sports Nutrition
year: 2009
pmid: 19228401
doi: 10.1186/1550-2783-6-6
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 30
duration: 7 weeks
population: men new to weight training
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    dose: 5 g (compound)
    control: placebo
results:
  - measure: muscle strength
    outcome: strength
    result: no_difference
bias:
  double_blind_placebo: true
