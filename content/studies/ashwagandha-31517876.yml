title: 'An investigation into the stress-relieving and pharmacological actions of an ashwagandha (Withania
  somnifera) extract: A randomized, double-blind, placebo-controlled study'
authors: ['Lopresti, Adrian L', 'Smith, Stephen J', 'Malvi, Hakeemudin', 'Kodgule, Rahul']
journal: Medicine
year: 2019
pmid: 31517876
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 60
duration: 60 days
population: healthy adults who felt stressed
comparator: a placebo
supplements:
  - ingredient: ashwagandha
    dose: 240 mg
    control: placebo
results:
  - measure: a combined score of stress, anxiety and low mood
    outcome: stress
    result: no_difference
bias:
  double_blind_placebo: true
  low_attrition: true
registration: CTRI/2017/08/009449
summary: >-
  In this trial, 60 healthy adults who felt stressed took an ashwagandha extract or a placebo for
  60 days. An anxiety rating and morning cortisol fell further with ashwagandha. The difference on
  a wider questionnaire about stress and mood could have been chance.
