name: Selenium
names: [se supplementation, se supplement]
lookalikes: [selenium sulfide, selenium disulfide, selenium nanoparticles]
deficiency: [selenium deficiency, selenium deficient, selenium insufficiency, selenium insufficient,
  selenium depleted, low selenium, low serum selenium, deficient in selenium]
in_body: true
molar_mass: 78.97
unit: µg
dose_bands: [100, 250]
forms:
  selenomethionine:
    name: Selenomethionine
    names: [l-selenomethionine]
    family: organic
  yeast:
    name: Selenium yeast
    names: [selenized yeast, selenium-enriched yeast, selenised yeast]
    family: organic
  selenite:
    name: Sodium selenite
    names: [selenite]
    family: inorganic
upper_limit:
  mg: 0.4
  source: US Institute of Medicine, Dietary Reference Intakes (2000)
  note: From food and supplements together. More causes hair and nail loss. The European limit
    is lower, at 255 µg.
pubmed: ("selenium"[ti]) AND supplement*[tiab]
