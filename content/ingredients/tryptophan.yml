name: Tryptophan
names: [l-tryptophan]
lookalikes: [tryptophan depletion]
in_body: true
dose_bands: [1250]
pubmed: ("tryptophan"[ti]) AND supplement*[tiab]
