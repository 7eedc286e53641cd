name: Beta-glucan
names: [beta-glucans, β-glucan, β-glucans]
unit: g
dose_bands: [1, 3.5]
forms:
  oat:
    name: Oat beta-glucan
    names: [oat β-glucan, barley β-glucan, barley beta-glucan]
  yeast:
    name: Yeast beta-glucan
    names: [yeast β-glucan]
    brands: [Wellmune]
pubmed: ("beta-glucan"[ti]) AND supplement*[tiab]
