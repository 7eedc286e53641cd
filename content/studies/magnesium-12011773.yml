title: Randomised, cross-over, placebo controlled trial of magnesium citrate in the treatment of chronic
  persistent leg cramps
authors: ['Roffe, Christine', 'Sills, Sheila', 'Crome, Peter', 'Jones, Peter']
journal: 'Medical science monitor : international medical journal of experimental and clinical research'
year: 2002
pmid: 12011773
entered_by: a model, from the abstract (model-labelled)

design: rct
crossover: true
size: 46
duration: 6 weeks
population: people with regular leg cramps
comparator: a placebo
supplements:
  - ingredient: magnesium
    form: citrate
    dose: 300 mg
    control: placebo
results:
  - measure: the number of leg cramps
    outcome: muscle-cramps
    result: no_difference
