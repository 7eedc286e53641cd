title: Creatine supplementation post-exercise does not enhance training-induced adaptations in middle
  to older aged males
authors: ['Cooke, Matthew B', 'Brabham, Brian', 'Buford, Thomas W', 'Shelmadine, Brian D', 'McPheeters,
    Matthew', 'Hudson, Geoffrey M', 'Stathis, Christos', 'Greenwood, Mike', 'Kreider, Richard', 'Willoughby,
    Darryn S']
journal: European journal of applied physiology
year: 2014
pmid: 24633488
doi: 10.1007/s00421-014-2866-1
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 20
duration: 12 weeks
population: men aged 55 to 70 doing weight training
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    control: placebo
results:
  - measure: bench press and leg press strength
    outcome: strength
    result: no_difference
bias:
  double_blind_placebo: true
