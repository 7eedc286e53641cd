name: Magnesium
names: [mg supplementation, mg supplement, mg supplements, mg2]
lookalikes: [zinc magnesium aspartate, potassium magnesium aspartate, potassium magnesium citrate,
  magnesium stearate, magnesium alloy, magnesium alloys, magnesium isoglycyrrhizinate, magnesium
    valproate, esomeprazole magnesium, omeprazole magnesium, magnesium lithospermate, magnesium
    silicate, magnesium trisilicate, magnesium scaffold]
deficiency: [magnesium deficiency, magnesium deficient, magnesium insufficiency, magnesium insufficient,
  magnesium depleted, low magnesium, low serum magnesium, deficient in magnesium, hypomagnesemia,
  hypomagnesaemia, hypomagnesemic, hypomagnesaemic]
in_body: true
molar_mass: 24.305
dose_bands: [200, 400, 600]
forms:
  oxide:
    name: Magnesium oxide
    names: [mgo]
    family: inorganic
    molar_mass: 40.304
  hydroxide:
    name: Magnesium hydroxide
    names: [milk of magnesia]
    family: inorganic
    molar_mass: 58.32
  carbonate:
    name: Magnesium carbonate
    family: inorganic
    molar_mass: 84.31
  chloride:
    name: Magnesium chloride
    names: [mgcl2]
    family: soluble inorganic
    molar_mass: 95.21
    waters: [0, 6]
  sulfate:
    name: Magnesium sulfate
    names: [magnesium sulphate, mgso4, epsom salt]
    family: soluble inorganic
    molar_mass: 120.37
    waters: [0, 7]
    usual_route: intravenous
  citrate:
    name: Magnesium citrate
    names: [mg citrate, trimagnesium dicitrate]
    family: organic salt
    molar_mass: 451.11
    count: 3
    waters: [0, 9]
  lactate:
    name: Magnesium lactate
    names: [magnesium l-lactate]
    family: organic salt
    molar_mass: 202.45
    waters: [0, 2]
  malate:
    name: Magnesium malate
    family: organic salt
    molar_mass: 156.38
    waters: [0, 3]
  gluconate:
    name: Magnesium gluconate
    family: organic salt
    molar_mass: 414.6
    waters: [0, 2]
  pidolate:
    name: Magnesium pidolate
    family: organic salt
    molar_mass: 280.52
  orotate:
    name: Magnesium orotate
    family: organic salt
    molar_mass: 334.48
    waters: [0, 2]
  threonate:
    name: Magnesium L-threonate
    names: [magnesium threonate]
    brands: [Magtein]
    family: organic salt
    molar_mass: 294.5
    waters: [0, 1]
  glycinate:
    name: Magnesium glycinate
    names: [magnesium bisglycinate, magnesium diglycinate]
    family: amino acid chelate
    molar_mass: 172.42
  aspartate:
    name: Magnesium aspartate
    names: [magnesium l-aspartate]
    family: amino acid chelate
    molar_mass: 288.49
    waters: [0, 2]
  taurate:
    name: Magnesium taurate
    family: amino acid chelate
    molar_mass: 272.58
upper_limit:
  mg: 350
  source: US Institute of Medicine, Dietary Reference Intakes (1997)
  note: From supplements only; food does not count. More can cause diarrhoea, and is dangerous
    with kidney disease.
pubmed: ("magnesium"[ti]) AND supplement*[tiab]
