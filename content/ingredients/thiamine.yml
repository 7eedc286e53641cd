name: Thiamine
names: [thiamin, vitamin b1]
deficiency: [thiamine deficiency, thiamine deficient, thiamine insufficiency, thiamine insufficient,
  thiamine depleted, low thiamine, low serum thiamine, deficient in thiamine]
in_body: true
dose_bands: [100, 350]
forms:
  hydrochloride:
    name: Thiamine hydrochloride
  benfotiamine:
    name: Benfotiamine
pubmed: ("thiamine"[ti]) AND supplement*[tiab] OR benfotiamine[ti]
