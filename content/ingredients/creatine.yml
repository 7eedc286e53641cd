name: Creatine
names: [creatin, oral creatine]
lookalikes: [creatine kinase, creatine phosphokinase, creatine transporter, creatine deficiency,
  serum creatine, urinary creatine, creatine clearance, d3 creatine, creatine dilution,
  creatine phosphate, creatine ratio, creatine resynthesis, creatine electrolyte]
molar_mass: 131.13
unit: g
dose_bands: [1.5, 7, 15]
forms:
  monohydrate:
    name: Creatine monohydrate
    brands: [Creapure]
    family: plain
    molar_mass: 131.13
    waters: [1]
  anhydrous:
    name: Creatine anhydrous
    names: [anhydrous creatine]
    family: plain
    molar_mass: 131.13
  hydrochloride:
    name: Creatine hydrochloride
    names: [creatine hcl]
    family: salt
    molar_mass: 167.59
  citrate:
    name: Creatine citrate
    names: [tri-creatine citrate]
    family: salt
    share: [0.4, 0.68]
  nitrate:
    name: Creatine nitrate
    family: salt
    molar_mass: 194.15
  pyruvate:
    name: Creatine pyruvate
    family: salt
    molar_mass: 219.2
  ethyl-ester:
    name: Creatine ethyl ester
    molar_mass: 159.19
  buffered:
    name: Buffered creatine
    brands: [Kre-Alkalyn]
    family: plain
    molar_mass: 131.13
    waters: [1]
assumed_form: monohydrate
pubmed: ("creatine"[ti]) AND supplement*[tiab] NOT "creatine kinase"[ti]
