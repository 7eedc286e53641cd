name: Vitamin C
names: [vit c, vitamins c, ascorbate]
deficiency: [vitamin c deficiency, vitamin c deficient, vitamin c insufficiency, vitamin c insufficient,
  vitamin c depleted, low vitamin c, low serum vitamin c, deficient in vitamin c, scurvy]
in_body: true
molar_mass: 176.12
dose_bands: [500, 1250, 2500]
forms:
  ascorbic-acid:
    name: Ascorbic acid
    names: [l-ascorbic acid]
    family: ascorbate
    molar_mass: 176.12
  sodium-ascorbate:
    name: Sodium ascorbate
    family: ascorbate
    molar_mass: 198.11
  calcium-ascorbate:
    name: Calcium ascorbate
    brands: [Ester-C]
    family: ascorbate
    molar_mass: 390.31
    count: 2
    waters: [0, 2]
  liposomal:
    name: Liposomal vitamin C
assumed_form: ascorbic-acid
upper_limit:
  mg: 2000
  source: US Institute of Medicine, Dietary Reference Intakes (2000)
  note: More can cause diarrhoea and stomach upset.
pubmed: ("vitamin c"[ti] OR "ascorbic acid"[ti]) AND supplement*[tiab]
