name: Ashwagandha
names: [withania somnifera, w. somnifera]
dose_bands: [300, 700]
forms:
  root-extract:
    name: Ashwagandha root extract
    names: [withania somnifera root extract]
    brands: [KSM-66]
    family: extract
  root-and-leaf:
    name: Ashwagandha root and leaf extract
    brands: [Sensoril, Shoden]
    family: extract
  powder:
    name: Ashwagandha root powder
upper_limit:
  source: US National Institutes of Health, Office of Dietary Supplements
  note: Liver injury has been reported. Not advised in pregnancy.
pubmed: '"ashwagandha"[ti] OR "withania somnifera"[ti]'
