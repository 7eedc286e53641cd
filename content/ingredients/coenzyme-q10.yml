name: Coenzyme Q10
names: [coq10, coenzyme q 10, coq 10, co-enzyme q10]
in_body: true
dose_bands: [125, 350]
forms:
  ubiquinone:
    name: Ubiquinone
    family: q10
  ubiquinol:
    name: Ubiquinol
    family: q10
pubmed: '"coenzyme q10"[ti] AND supplement*[ti]'
