name: Nicotinamide mononucleotide
dose_bands: [500, 1001]
pubmed: ("nicotinamide mononucleotide"[ti]) AND placebo[tiab]
