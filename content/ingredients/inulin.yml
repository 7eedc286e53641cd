name: Inulin
names: [oligofructose, fructooligosaccharides, fructo-oligosaccharides, inulin-type fructans]
lookalikes: [inulin clearance]
unit: g
dose_bands: [8, 20]
pubmed: ("inulin"[ti]) AND supplement*[tiab]
