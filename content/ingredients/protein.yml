name: Protein powder
names: [protein supplement, protein supplements, protein supplementation, protein ingestion,
  supplemental protein, protein powder, α-lactalbumin, alpha-lactalbumin, protein drink]
lookalikes: [carbohydrate protein supplementation, carbohydrate protein supplement, carbohydrate
    protein supplements]
blend: true
unit: g
dose_bands: [20, 50]
forms:
  whey:
    name: Whey protein
    names: [whey]
    family: dairy
  casein:
    name: Casein protein
    names: [casein, milk protein]
    family: dairy
  soy:
    name: Soy protein
    family: plant
  pea:
    name: Pea protein
    family: plant
pubmed: '"whey protein"[ti] AND supplement*[ti]'
