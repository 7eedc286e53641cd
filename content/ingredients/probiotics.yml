name: Probiotics
names: [probiotic]
lookalikes: [inactivated lactobacillus, inactivated lactobacillus reuteri, heat-killed lactobacillus,
  heat-killed lactobacillus plantarum]
blend: true
unit: billion CFU
dose_bands: [5, 20]
forms:
  rhamnosus:
    name: Lactobacillus rhamnosus
    names: [lacticaseibacillus rhamnosus, l. rhamnosus, lactobacillus gg, lgg]
    family: lactobacilli
  reuteri:
    name: Lactobacillus reuteri
    names: [limosilactobacillus reuteri, l. reuteri]
    family: lactobacilli
  casei:
    name: Lactobacillus casei
    names: [lacticaseibacillus casei, lactobacillus paracasei, lacticaseibacillus paracasei, l.
        casei, l. paracasei]
    family: lactobacilli
  plantarum:
    name: Lactobacillus plantarum
    names: [lactiplantibacillus plantarum, l. plantarum]
    family: lactobacilli
  acidophilus:
    name: Lactobacillus acidophilus
    names: [l. acidophilus]
    family: lactobacilli
  lactobacillus:
    name: Other lactobacilli
    names: [lactobacillus]
    family: lactobacilli
  bifidobacterium:
    name: Bifidobacterium
  boulardii:
    name: Saccharomyces boulardii
    names: [s. boulardii]
  bacillus:
    name: Bacillus coagulans
    names: [bacillus subtilis, bacillus clausii, weizmannia coagulans]
  multi-strain:
    name: Multi-strain probiotic
    names: [multistrain probiotic, multispecies probiotic, multi-species probiotic, probiotic
        mixture]
    brands: [VSL#3]
pubmed: probiotic*[ti] AND placebo[tiab] AND (supplement*[ti] OR "antibiotic-associated"[tiab])
