name: Plant sterols
names: [plant sterol, phytosterol, phytosterols, plant stanol, plant stanols]
in_body: true
unit: g
dose_bands: [1.5, 3.5]
pubmed: ("plant sterols"[ti] OR "phytosterols"[ti]) AND supplement*[tiab]
