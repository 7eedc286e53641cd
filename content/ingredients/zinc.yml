name: Zinc
names: [zn, zinc lozenge, zinc lozenges]
lookalikes: [zinc finger, zinc fingers, zinc transporter, zinc transporters, zinc protoporphyrin,
  zinc oxide nanoparticles, zinc oxide eugenol, zinc pyrithione, zinc phosphide, zinc phosphate,
  zinc alpha 2 glycoprotein, zinc α2 glycoprotein, copper zinc superoxide dismutase, cu zn, insulin
    zinc, zinc ionophore]
deficiency: [zinc deficiency, zinc deficient, zinc insufficiency, zinc insufficient, zinc depleted,
  low zinc, low serum zinc, deficient in zinc, zn deficiency, zn deficient, zn insufficiency,
  zn insufficient, zn depleted, low zn, low serum zn, deficient in zn, hypozincemia, hypozincaemia]
in_body: true
molar_mass: 65.38
dose_bands: [15, 50, 75]
forms:
  sulfate:
    name: Zinc sulfate
    names: [zinc sulphate, znso4, zn sulfate, zn sulphate]
    family: inorganic
    molar_mass: 161.44
    waters: [1, 7]
  oxide:
    name: Zinc oxide
    family: inorganic
    molar_mass: 81.38
  gluconate:
    name: Zinc gluconate
    names: [zn gluconate]
    family: organic salt
    molar_mass: 455.68
  acetate:
    name: Zinc acetate
    family: organic salt
    molar_mass: 183.48
    waters: [0, 2]
  citrate:
    name: Zinc citrate
    family: organic salt
    molar_mass: 574.34
    count: 3
    waters: [2, 3]
  picolinate:
    name: Zinc picolinate
    family: organic salt
    molar_mass: 309.58
  glycinate:
    name: Zinc glycinate
    names: [zinc bisglycinate]
    family: amino acid chelate
    molar_mass: 213.5
  carnosine:
    name: Zinc carnosine
    names: [zinc l-carnosine, polaprezinc]
    family: amino acid chelate
    molar_mass: 289.6
upper_limit:
  mg: 40
  source: US Institute of Medicine, Dietary Reference Intakes (2001)
  note: From food and supplements together. More, for long, causes copper deficiency.
pubmed: ("zinc"[ti]) AND supplement*[tiab] OR (zinc[ti] AND lozenge*[tiab])
