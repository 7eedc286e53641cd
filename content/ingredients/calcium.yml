name: Calcium
names: [ca supplementation, ca supplement, ca supplements]
lookalikes: [calcium channel, calcium channels, calcium antagonist, calcium antagonists, coronary
    calcium, artery calcium, calcium score, calcium oxalate, calcium hydroxide, calcium signaling,
  calcium signalling, calcium sensing, calcium dobesilate, calcium hydroxylapatite, calcium polystyrene,
  calcium pyrophosphate, intracellular calcium, calcium silicate, calcium stone, calcium stones,
  calcium folinate, calcium alginate, atorvastatin calcium, rosuvastatin calcium]
deficiency: [calcium deficiency, calcium deficient, calcium insufficiency, calcium insufficient,
  calcium depleted, low calcium, low serum calcium, deficient in calcium, hypocalcemic, hypocalcaemic]
in_body: true
molar_mass: 40.078
dose_bands: [600, 1250]
forms:
  carbonate:
    name: Calcium carbonate
    names: [caco3]
    family: inorganic
    molar_mass: 100.09
  citrate:
    name: Calcium citrate
    names: [calcium citrate malate]
    family: organic salt
    molar_mass: 498.43
    count: 3
    waters: [0, 4]
  lactate:
    name: Calcium lactate
    family: organic salt
    molar_mass: 218.22
    waters: [0, 5]
  gluconate:
    name: Calcium gluconate
    family: organic salt
    molar_mass: 430.37
    waters: [0, 1]
upper_limit:
  mg: 2000
  source: US Institute of Medicine, Dietary Reference Intakes (2011)
  note: From food and supplements together, over age 50; 2,500 mg for younger adults.
pubmed: calcium[ti] AND supplement*[ti]
