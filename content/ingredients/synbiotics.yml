name: Synbiotics
names: [synbiotic]
blend: true
unit: billion CFU
pubmed: synbiotic*[ti] AND supplement*[ti]
