name: L-theanine
names: [theanine, suntheanine]
dose_bands: [200, 401]
pubmed: '"theanine"[ti] OR "l-theanine"[ti]'
