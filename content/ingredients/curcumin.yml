name: Curcumin
names: [curcuminoids, curcuminoid]
dose_bands: [500, 1250]
forms:
  turmeric:
    name: Turmeric
    names: [curcuma longa]
  nano:
    name: Nano-curcumin
    names: [nanocurcumin, curcumin nanomicelle]
    brands: [Theracurmin]
    family: enhanced absorption
  phytosome:
    name: Curcumin phytosome
    names: [phytosomal curcumin]
    brands: [Meriva, Longvida]
    family: enhanced absorption
upper_limit:
  source: European Food Safety Authority, re-evaluation of curcumin (2010)
  note: As a food additive, its acceptable daily intake is 3 mg per kg of body weight. Liver injury
    has been reported with supplements.
pubmed: (curcumin[ti] OR turmeric[ti]) AND supplement*[ti]
