name: N-acetylcysteine
names: [n-acetyl cysteine, acetylcysteine, n-acetyl-l-cysteine]
dose_bands: [1200, 2500]
pubmed: ("n-acetylcysteine"[ti]) AND supplement*[tiab]
