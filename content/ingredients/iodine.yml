name: Iodine
names: [potassium iodide]
lookalikes: [povidone iodine, radioactive iodine, iodine 131, iodine 125, iodine contrast]
deficiency: [iodine deficiency, iodine deficient, iodine insufficiency, iodine insufficient, iodine
    depleted, low iodine, low serum iodine, deficient in iodine]
in_body: true
unit: µg
dose_bands: [200, 350]
upper_limit:
  mg: 1.1
  source: US Institute of Medicine, Dietary Reference Intakes (2001)
  note: From food and supplements together. More can upset the thyroid.
pubmed: iodine[ti] AND supplement*[ti]
