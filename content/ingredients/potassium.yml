name: Potassium supplements
names: [potassium supplementation, potassium supplement]
pubmed: ("potassium supplementation"[ti] OR "potassium supplement"[ti]) AND placebo[tiab]
