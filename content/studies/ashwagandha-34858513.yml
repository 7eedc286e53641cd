title: 'Efficacy and Safety of Ashwagandha Root Extract on Cognitive Functions in Healthy, Stressed
  Adults: A Randomized, Double-Blind, Placebo-Controlled Study'
authors: ['Gopukumar, Kumarpillai', 'Thanawala, Shefali', 'Somepalli, Venkateswarlu', 'Rao, T S Sathyanaryana',
  'Thamatam, Vijaya Bhaskar', 'Chauhan, Sanjaya']
journal: 'Evidence-based complementary and alternative medicine : eCAM'
year: 2021
pmid: 34858513
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 130
duration: 90 days
population: healthy adults who felt stressed
comparator: a placebo
supplements:
  - ingredient: ashwagandha
    form: root-extract
    dose: 300 mg
    control: placebo
results:
  - measure: felt stress
    outcome: stress
    result: better
bias:
  double_blind_placebo: true
  low_attrition: true
registration: CTRI/2019/11/021990
