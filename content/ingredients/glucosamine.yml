name: Glucosamine
lookalikes: [n-acetyl glucosamine]
molar_mass: 179.17
dose_bands: [1000, 2000]
forms:
  sulfate:
    name: Glucosamine sulfate
    names: [glucosamine sulphate]
    family: salt
    molar_mass: 456.42
    count: 2
  hydrochloride:
    name: Glucosamine hydrochloride
    names: [glucosamine hcl]
    family: salt
    molar_mass: 215.63
