name: Evening primrose oil
names: [evening primrose, oenothera biennis, efamol]
dose_bands: [1500, 5000]
pubmed: ("evening primrose oil"[ti] OR "evening primrose"[ti]) AND placebo[tiab]
