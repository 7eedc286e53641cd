name: Psyllium
names: [ispaghula, plantago ovata, metamucil]
unit: g
dose_bands: [7, 15]
