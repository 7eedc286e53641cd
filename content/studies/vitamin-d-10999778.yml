title: Effect of calcium or 25OH vitamin D3 dietary supplementation on bone loss at the hip in men
  and women over the age of 60
authors: ['Peacock, M', 'Liu, G', 'Carey, M', 'McClintock, R', 'Ambrosius, W', 'Hui, S', 'Johnston,
    C C']
journal: The Journal of clinical endocrinology and metabolism
year: 2000
pmid: 10999778
doi: 10.1210/jcem.85.9.6836
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 438
duration: 4 years
population: adults over 60
participants: [older-adults]
comparator: a placebo
supplements:
  - ingredient: vitamin-d
    form: calcifediol
    dose: 15 mcg
    control: placebo
results:
  - measure: fractures
    outcome: fractures
    result: no_difference
bias:
  double_blind_placebo: true
