name: HMB
names: [beta-hydroxy-beta-methylbutyrate, β-hydroxy-β-methylbutyrate, β-hydroxy-β-methyl butyrate,
  beta-hydroxy beta-methyl butyrate, hydroxymethylbutyrate, β-hydroxy-β-methylbutyric acid]
lookalikes: [hmb 45]
unit: g
dose_bands: [2, 4]
forms:
  calcium:
    name: Calcium HMB
    names: [cahmb, ca-hmb, hmb-ca, calcium β-hydroxy-β-methylbutyrate, calcium beta-hydroxy-beta-methylbutyrate]
    family: hmb
  free-acid:
    name: HMB free acid
    names: [hmb-fa]
    family: hmb
pubmed: '"hmb"[ti] OR "beta-hydroxy-beta-methylbutyrate"[ti]'
