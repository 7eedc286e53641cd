name: Citicoline
names: [cdp-choline, cytidine diphosphate choline, cognizin]
dose_bands: [500, 1250]
pubmed: citicoline[ti] AND oral*[tiab]
