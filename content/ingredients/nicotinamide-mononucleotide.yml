name: Nicotinamide mononucleotide
dose_bands: [500, 1250]
pubmed: ("nicotinamide mononucleotide"[ti]) AND placebo[tiab]
