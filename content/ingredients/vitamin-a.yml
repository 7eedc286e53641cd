name: Vitamin A
names: [vit a, vitamins a, retinyl palmitate, retinyl acetate]
deficiency: [vitamin a deficiency, vitamin a deficient, vitamin a insufficiency, vitamin a insufficient,
  vitamin a depleted, low vitamin a, low serum vitamin a, deficient in vitamin a]
in_body: true
mg_per_iu: 0.0003
unit: IU
dose_bands: [5000, 12500]
upper_limit:
  mg: 3
  source: US Institute of Medicine, Dietary Reference Intakes (2001)
  note: Preformed vitamin A, not beta-carotene. More can harm the liver and cause birth defects.
pubmed: '"vitamin a"[ti] AND supplement*[ti]'
