name: Iron
names: [fe supplementation, fe supplement, fe supplements, ferrous, ferric citrate]
lookalikes: [iron overload, iron chelation, iron chelator, iron chelators, iron chelating, iron
    oxide, iron binding capacity, iron sulfur, iron deposition, liver iron, iron burden]
deficiency: [iron deficiency, iron deficient, iron insufficiency, iron insufficient, iron depleted,
  low iron, low serum iron, deficient in iron, fe deficiency, fe deficient, fe insufficiency,
  fe insufficient, fe depleted, low fe, low serum fe, deficient in fe, iron deficiency anemia,
  iron deficiency anaemia, iron deficient anemia, anemia, anaemia, anemic, anaemic, low ferritin,
  low serum ferritin, iron depletion, low iron stores]
in_body: true
molar_mass: 55.845
dose_bands: [30, 70, 130]
forms:
  sulfate:
    name: Ferrous sulfate
    names: [ferrous sulphate, iron sulfate, iron sulphate, feso4]
    family: ferrous salt
    molar_mass: 151.91
    waters: [1, 7]
  fumarate:
    name: Ferrous fumarate
    names: [iron fumarate]
    family: ferrous salt
    molar_mass: 169.9
  gluconate:
    name: Ferrous gluconate
    names: [iron gluconate]
    family: ferrous salt
    molar_mass: 446.14
    waters: [0, 2]
  bisglycinate:
    name: Ferrous bisglycinate
    names: [iron bisglycinate, ferrous glycinate, iron bis-glycinate]
    brands: [Ferrochel]
    family: chelate
    molar_mass: 203.96
  polymaltose:
    name: Iron polymaltose
    names: [ferric polymaltose, iron hydroxide polymaltose]
    family: ferric
    share: [0.26, 0.36]
  maltol:
    name: Ferric maltol
    family: ferric
    molar_mass: 431.15
  pyrophosphate:
    name: Ferric pyrophosphate
    names: [sucrosomial iron, liposomal iron]
    family: ferric
    molar_mass: 745.21
    count: 4
    waters: [0, 9]
upper_limit:
  mg: 45
  source: US Institute of Medicine, Dietary Reference Intakes (2001)
  note: Doctors prescribe more to treat deficiency. An overdose can kill a child.
pubmed: iron[ti] AND supplement*[ti]
