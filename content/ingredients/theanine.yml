name: L-theanine
names: [theanine, suntheanine]
dose_bands: [200, 500]
pubmed: '"theanine"[ti] OR "l-theanine"[ti]'
