name: Tryptophan
names: [l-tryptophan]
lookalikes: [tryptophan depletion]
in_body: true
dose_bands: [1001]
pubmed: ("tryptophan"[ti]) AND supplement*[tiab]
