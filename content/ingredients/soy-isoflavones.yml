name: Soy isoflavones
names: [isoflavones, isoflavone, soy isoflavone, genistein]
in_body: true
dose_bands: [50, 125]
pubmed: ("isoflavones"[ti] OR "isoflavone"[ti]) AND supplement*[tiab]
