name: Vitamin K
names: [vit k]
lookalikes: [vitamin k antagonist, vitamin k antagonists, vitamin k dependent, vitamin k epoxide,
  vitamin k oral anticoagulants, non vitamin k]
deficiency: [vitamin k deficiency, vitamin k deficient, vitamin k insufficiency, vitamin k insufficient,
  vitamin k depleted, low vitamin k, low serum vitamin k, deficient in vitamin k]
in_body: true
unit: µg
dose_bands: [200, 1250]
forms:
  k1:
    name: Vitamin K1
    names: [phylloquinone, phytomenadione, phytonadione]
  k2:
    name: Vitamin K2
    names: [menaquinone, menaquinone-7, mk-7, menatetrenone, menaquinone-4]
    brands: [MenaQ7]
upper_limit:
  source: US Institute of Medicine, Dietary Reference Intakes (2001)
  note: It works against warfarin and similar blood thinners.
pubmed: ("vitamin k"[ti] OR "vitamin k2"[ti] OR "menaquinone-7"[ti]) AND supplement*[tiab]
