title: Effects of creatine supplementation and exercise training on fitness in men 55-75 yr old
authors: ['Eijnde, Bert O', 'Van Leemputte, Marc', 'Goris, Marina', 'Labarque, Valery', 'Taes, Youri',
  'Verbessem, Patricia', 'Vanhees, Luc', 'Ramaekers, Monique', 'Vanden Eynde, Bart', 'Van Schuylenbergh,
    Reinout', 'Dom, Rene', 'Richter, Erik A', 'Hespel, Peter']
journal: 'Journal of applied physiology (Bethesda, Md. : 1985)'
year: 2003
pmid: 12665537
doi: 10.1152/japplphysiol.00891.2002
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 46
duration: 6 months
population: men aged 55 to 75 in an exercise programme
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    dose: 5 g
    control: placebo
results:
  - measure: isometric knee strength
    outcome: strength
    result: no_difference
bias:
  double_blind_placebo: true
