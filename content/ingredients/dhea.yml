name: DHEA
names: [dehydroepiandrosterone]
lookalikes: [dehydroepiandrosterone sulfate, dhea s]
in_body: true
dose_bands: [51]
pubmed: ("dhea"[ti]) AND supplement*[tiab]
