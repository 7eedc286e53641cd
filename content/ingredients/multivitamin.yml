name: Multivitamins
names: [multivitamin, multi-vitamin, multi-vitamins, multivitamin mineral, multivitamin multimineral,
  multivitamin and mineral, multiple micronutrient, multiple micronutrients, multimicronutrient,
  multi-micronutrient, centrum silver]
blend: true
pubmed: multivitamin*[ti]
