name: Ginkgo
names: [ginkgo biloba, gingko biloba, gingko]
dose_bands: [125, 250]
forms:
  egb-761:
    name: EGb 761
    names: [egb761]
    brands: [Tebonin, Tanakan]
    family: leaf extract
  leaf-extract:
    name: Ginkgo leaf extract
    names: [ginkgo biloba extract]
    family: leaf extract
pubmed: ginkgo[ti] AND placebo[tiab]
