name: Policosanol
names: [policosanols, polycosanol]
dose_bands: [10, 25]
