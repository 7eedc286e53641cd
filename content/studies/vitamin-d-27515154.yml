title: 'An initial loading-dose vitamin D versus placebo after hip fracture surgery: randomized trial'
authors: ['Mak, Jenson Cs', 'Mason, Rebecca S', 'Klein, Linda', 'Cameron, Ian D']
journal: BMC musculoskeletal disorders
year: 2016
pmid: 27515154
doi: 10.1186/s12891-016-1174-9
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 218
duration: 26 weeks
population: older people after surgery for a broken hip
participants: [older-adults]
comparator: daily vitamin D
supplements:
  - ingredient: vitamin-d
    form: d3
    control: other_dose
results:
  - measure: falls in the first weeks
    outcome: falls
    result: better
  - measure: fractures
    outcome: fractures
    result: no_difference
bias:
  double_blind_placebo: true
registration: ACTRN12610000392066
intervention: one large dose on top of daily vitamin D
