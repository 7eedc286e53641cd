title: 'High-Dose Monthly Vitamin D for Prevention of Acute Respiratory Infection in Older Long-Term
  Care Residents: A Randomized Clinical Trial'
authors: ['Ginde, Adit A', 'Blatchford, Patrick', 'Breese, Keith', 'Zarrabi, Lida', 'Linnebur, Sunny
    A', 'Wallace, Jeffrey I', 'Schwartz, Robert S']
journal: Journal of the American Geriatrics Society
year: 2017
pmid: 27861708
doi: 10.1111/jgs.14679
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 107
duration: 12 months
population: older people in long-term care
participants: [older-adults]
comparator: a standard dose
supplements:
  - ingredient: vitamin-d
    form: d3
    dose: 100000 IU monthly
    control: other_dose
results:
  - measure: falls
    outcome: falls
    result: worse
    estimate:
      measure: IRR
      value: 2.33
      low: 1.49
      high: 3.63
  - measure: fractures
    outcome: fractures
    result: no_difference
intervention: a high monthly dose of vitamin D
