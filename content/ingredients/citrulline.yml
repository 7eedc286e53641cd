name: Citrulline
names: [l-citrulline]
in_body: true
molar_mass: 175.19
unit: g
dose_bands: [3, 7]
forms:
  malate:
    name: Citrulline malate
    names: [l-citrulline malate]
    share: [0.56, 0.73]
pubmed: ("citrulline"[ti] OR "l-citrulline"[ti]) AND supplement*[tiab]
