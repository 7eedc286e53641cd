title: Long-term creatine intake is beneficial to muscle performance during resistance training
authors: ['Vandenberghe, K', 'Goris, M', 'Van Hecke, P', 'Van Leemputte, M', 'Vangerven, L', 'Hespel,
    P']
journal: 'Journal of applied physiology (Bethesda, Md. : 1985)'
year: 1997
pmid: 9390981
doi: 10.1152/jappl.1997.83.6.2055
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 19
duration: 10 weeks
population: sedentary young women starting weight training
participants: [women]
comparator: a placebo
supplements:
  - ingredient: creatine
    dose: 5 g
    control: placebo
results:
  - measure: maximal strength
    outcome: strength
    result: better
