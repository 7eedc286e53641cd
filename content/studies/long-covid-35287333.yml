title: 'Long-Term COVID 19 Sequelae in Adolescents: the Overlap with Orthostatic Intolerance and ME/CFS'
authors: ['Morrow, Amanda K', 'Malone, Laura A', 'Kokorelis, Christina', 'Petracek, Lindsay S', 'Eastin,
    Ella F', 'Lobner, Katie L', 'Neuendorff, Luise', 'Rowe, Peter C']
journal: Current pediatrics reports
year: 2022
pmid: 35287333
doi: 10.1007/s40124-022-00261-4
entered_by: a model, from the abstract (model-labelled)

design: review
conditions: [long-covid, mecfs]
topics: [children, autonomic, diagnosis]
summary: >-
  This review is about long COVID in teenagers, and its overlap with ME/CFS and with trouble staying
  upright. Its authors note that lasting illness can follow even a mild infection. When they wrote,
  the mechanism was unclear and no one medicine treated all the symptoms.
