name: Dietary nitrate
names: [nitrate, inorganic nitrate]
lookalikes: [silver nitrate, organic nitrate, nitrate tolerance, nitrate reductase, nitrate reducing,
  gallium nitrate, nitrate depleted]
in_body: true
molar_mass: 62.0
dose_bands: [310, 620]
forms:
  beetroot:
    name: Beetroot juice
    names: [beetroot, beet juice, beet root, beetroot extract, red beet]
    share: [0.002, 0.006]
  sodium:
    name: Sodium nitrate
    names: [nano3]
    family: salt
    molar_mass: 84.99
  potassium:
    name: Potassium nitrate
    names: [kno3]
    family: salt
    molar_mass: 101.1
pubmed: (beetroot[ti] OR "dietary nitrate"[ti]) AND placebo[tiab]
