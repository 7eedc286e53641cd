name: Choline
names: [choline bitartrate]
lookalikes: [choline acetyltransferase, choline kinase, choline pet]
in_body: true
dose_bands: [550, 1250]
upper_limit:
  mg: 3500
  source: US Institute of Medicine, Dietary Reference Intakes (1998)
  note: From food and supplements together. More can lower blood pressure.
pubmed: ("choline"[ti]) AND supplement*[tiab]
