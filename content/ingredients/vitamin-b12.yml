name: Vitamin B12
names: [vitamin b 12, cobalamin, b12, vit b12]
deficiency: [vitamin b12 deficiency, vitamin b12 deficient, vitamin b12 insufficiency, vitamin
    b12 insufficient, vitamin b12 depleted, low vitamin b12, low serum vitamin b12, deficient
    in vitamin b12, b12 deficiency, b12 deficient, b12 insufficiency, b12 insufficient, b12 depleted,
  low b12, low serum b12, deficient in b12, cobalamin deficiency, cobalamin deficient, cobalamin
    insufficiency, cobalamin insufficient, cobalamin depleted, low cobalamin, low serum cobalamin,
  deficient in cobalamin, vitamin b 12 deficiency, vitamin b 12 deficient, vitamin b 12 insufficiency,
  vitamin b 12 insufficient, vitamin b 12 depleted, low vitamin b 12, low serum vitamin b 12,
  deficient in vitamin b 12]
in_body: true
unit: µg
dose_bands: [100, 1000]
forms:
  cyanocobalamin:
    name: Cyanocobalamin
    family: cobalamin
  methylcobalamin:
    name: Methylcobalamin
    names: [mecobalamin]
    family: cobalamin
pubmed: ("vitamin b12"[ti] OR "vitamin b-12"[ti] OR "cobalamin"[ti]) AND supplement*[tiab]
