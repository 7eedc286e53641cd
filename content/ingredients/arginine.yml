name: Arginine
names: [l-arginine]
lookalikes: [arginine vasopressin, nitro l-arginine, monomethyl l-arginine]
in_body: true
unit: g
dose_bands: [3, 9]
pubmed: ("arginine"[ti] OR "l-arginine"[ti]) AND supplement*[tiab]
