name: Niacin
names: [nicotinic acid, vitamin b3]
in_body: true
dose_bands: [40, 1000]
upper_limit:
  mg: 35
  source: US Institute of Medicine, Dietary Reference Intakes (1998)
  note: From supplements and fortified food. More causes flushing; far more can harm the liver.
pubmed: ("niacin"[ti]) AND supplement*[tiab]
