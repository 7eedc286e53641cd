name: Vitamin B6
names: [vitamin b 6, b6, pyridoxine, pyridoxine hydrochloride]
lookalikes: [pyridoxine dependent, b6 mice]
deficiency: [vitamin b6 deficiency, vitamin b6 deficient, vitamin b6 insufficiency, vitamin b6
    insufficient, vitamin b6 depleted, low vitamin b6, low serum vitamin b6, deficient in vitamin
    b6]
in_body: true
dose_bands: [15, 125]
upper_limit:
  mg: 100
  source: US Institute of Medicine, Dietary Reference Intakes (1998)
  note: More, for long, can damage nerves. The European limit is far lower, at 12 mg.
pubmed: ("vitamin b6"[ti] OR "pyridoxine"[ti]) AND supplement*[tiab]
