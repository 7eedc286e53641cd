name: Beta-carotene
names: [β-carotene, betacarotene]
in_body: true
mg_per_iu: 0.0006
dose_bands: [15, 35]
upper_limit:
  source: US Institute of Medicine, Dietary Reference Intakes (2000)
  note: Supplements are not advised for the general population, and above all not for smokers.
pubmed: ("beta-carotene"[ti]) AND supplement*[tiab]
