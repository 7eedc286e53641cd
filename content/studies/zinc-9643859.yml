title: 'Zinc gluconate lozenges for treating the common cold in children: a randomized controlled
  trial'
authors: ['Macknin, M L', 'Piedmonte, M', 'Calendine, C', 'Janosky, J', 'Wald, E']
journal: JAMA
year: 1998
pmid: 9643859
doi: 10.1001/jama.279.24.1962
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 249
population: schoolchildren with a cold
participants: [children, common-cold]
comparator: a placebo
supplements:
  - ingredient: zinc
    form: gluconate
    control: placebo
results:
  - measure: the length of the cold
    outcome: cold-duration
    result: no_difference
bias:
  double_blind_placebo: true
summary: In this trial, 249 schoolchildren with a cold sucked zinc lozenges or dummy ones. Colds typically
  lasted 9 days in both groups. A bad taste and nausea were more common with zinc.
