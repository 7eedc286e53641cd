name: Sodium bicarbonate
names: [nahco3, bicarbonate supplementation, bicarbonate ingestion, bicarbonate loading]
unit: g
dose_bands: [10, 25]
pubmed: '"sodium bicarbonate"[ti] AND (exercise[tiab] OR performance[tiab])'
