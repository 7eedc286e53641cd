name: Chromium
lookalikes: [hexavalent chromium, cobalt chromium, chromium 51]
in_body: true
unit: µg
dose_bands: [250, 700]
forms:
  picolinate:
    name: Chromium picolinate
  chloride:
    name: Chromium chloride
  nicotinate:
    name: Chromium nicotinate
    names: [chromium polynicotinate]
pubmed: ("chromium"[ti]) AND supplement*[tiab]
