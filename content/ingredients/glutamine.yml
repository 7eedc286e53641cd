name: Glutamine
names: [l-glutamine]
lookalikes: [glutamine synthetase]
in_body: true
unit: g
dose_bands: [10, 25]
pubmed: glutamine[ti] AND supplement*[ti] AND oral[tiab]
