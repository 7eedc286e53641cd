title: Effect of creatine and beta-alanine supplementation on performance and endocrine responses
  in strength/power athletes
authors: ['Hoffman, Jay', 'Ratamess, Nicholas', 'Kang, Jie', 'Mangine, Gerald', 'Faigenbaum, Avery',
  'Stout, Jeffrey']
journal: International journal of sport nutrition and exercise metabolism
year: 2006
pmid: 17136944
doi: 10.1123/ijsnem.16.4.430
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 33
duration: 10 weeks
population: college football players
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    control: placebo
results:
  - measure: bench press and squat strength
    outcome: strength
    result: better
