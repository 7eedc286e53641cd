name: Multivitamins
names: [multivitamin, multi-vitamin, multi-vitamins, multivitamin mineral,
  multivitamin multimineral, multivitamin and mineral, multiple micronutrient,
  multiple micronutrients, multimicronutrient, multi-micronutrient, centrum silver,
  micronutrient powder, micronutrient powders, multivitamins, vitamin and mineral supplementation,
  vitamin mineral supplementation, vitamin and mineral supplement]
blend: true
pubmed: multivitamin*[ti]
