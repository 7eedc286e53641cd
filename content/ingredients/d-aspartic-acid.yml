name: D-aspartic acid
names: [d-aspartate]
lookalikes: [n methyl d aspartic acid, n methyl d aspartate]
unit: g
dose_bands: [3.5]
pubmed: ("d-aspartic acid"[ti]) AND supplement*[tiab]
