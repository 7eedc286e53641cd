name: Beta-alanine
names: [β-alanine, ß-alanine, b-alanine, carnosyn]
unit: g
dose_bands: [3.2, 6.5]
