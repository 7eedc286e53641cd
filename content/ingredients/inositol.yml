name: Inositol
names: [myo-inositol, myoinositol, d-chiro-inositol]
lookalikes: [inositol phosphate, inositol trisphosphate]
in_body: true
unit: g
dose_bands: [2, 5]
pubmed: ("inositol"[ti] OR "myo-inositol"[ti]) AND supplement*[tiab]
