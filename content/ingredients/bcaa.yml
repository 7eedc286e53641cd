name: Branched-chain amino acids
names: [branched-chain amino acid, bcaa, bcaas]
in_body: true
blend: true
unit: g
dose_bands: [6, 15]
pubmed: ("branched-chain amino acid"[ti] OR "branched-chain amino acids"[ti]) AND supplement*[tiab]
