name: Leucine
names: [l-leucine]
lookalikes: [leucine rich repeat, leucine zipper, leucine oxidation, 13c leucine]
in_body: true
unit: g
dose_bands: [3, 8]
pubmed: ("leucine"[ti]) AND supplement*[tiab]
