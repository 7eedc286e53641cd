name: Vitamin D
names: [vit d, vitd, vitamins d, vd supplementation, vitamin-d supplementation, calciferol]
lookalikes: [vitamin d receptor, vitamin d binding protein, vitamin d3 analog, vitamin d analog,
  vitamin d analogue, vitamin d analogs, vitamin d analogues, active vitamin d,
  activated vitamin d, hydroxy vitamin d, hydroxy vitamin d3, dihydroxy vitamin d,
  dihydroxy vitamin d3, oh vitamin d, oh vitamin d3, oh 2 vitamin d3, 25oh vitamin d3,
  25oh vitamin d]
deficiency: [vitamin d deficiency, vitamin d deficient, vitamin d insufficiency, vitamin d insufficient,
  vitamin d depleted, low vitamin d, low serum vitamin d, deficient in vitamin d, vitamin d3 deficiency,
  vitamin d3 deficient, vitamin d3 insufficiency, vitamin d3 insufficient, vitamin d3 depleted,
  low vitamin d3, low serum vitamin d3, deficient in vitamin d3, 25 hydroxyvitamin d deficiency,
  25 hydroxyvitamin d deficient, 25 hydroxyvitamin d insufficiency, 25 hydroxyvitamin d insufficient,
  25 hydroxyvitamin d depleted, low 25 hydroxyvitamin d, low serum 25 hydroxyvitamin d, deficient
    in 25 hydroxyvitamin d, 25 oh d deficiency, 25 oh d deficient, 25 oh d insufficiency, 25 oh
    d insufficient, 25 oh d depleted, low 25 oh d, low serum 25 oh d, deficient in 25 oh d, hypovitaminosis
    d, suboptimal vitamin d]
in_body: true
mg_per_iu: 2.5e-05
unit: IU
dose_bands: [1000, 2500, 5000]
forms:
  d3:
    name: Vitamin D3
    names: [cholecalciferol, colecalciferol, vitamin d 3, vitd3, vit d3]
    family: calciferol
  d2:
    name: Vitamin D2
    names: [ergocalciferol, vitamin d 2]
    family: calciferol
  calcifediol:
    name: Calcifediol
    names: [calcidiol]
upper_limit:
  mg: 0.1
  source: US Institute of Medicine, Dietary Reference Intakes (2011)
  note: From food and supplements together. Much more, for long, raises blood calcium and can
    harm the kidneys.
pubmed: ("vitamin d"[ti] OR "vitamin d3"[ti] OR cholecalciferol[ti]) AND supplement*[ti] AND placebo[tiab]
