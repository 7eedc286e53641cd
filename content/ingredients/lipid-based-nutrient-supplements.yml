name: Lipid-based nutrient supplements
names: [lipid-based nutrient supplement, lipid-based nutrient supplementation]
blend: true
pubmed: ("lipid-based nutrient supplement"[ti] OR "lipid-based nutrient supplementation"[ti]) AND supplement*[tiab]
