name: Omega-3
names: [omega3, ω-3, ω3, n-3 pufa, n-3 pufas, n-3 fatty acid, n-3 fatty acids, n-3 polyunsaturated,
  n-3 lcpufa, n-3 lc-pufa, n-3 long-chain, long-chain n-3, marine n-3, n-3 fa, n-3 supplementation,
  epa dha, epa and dha, dha and epa, dha epa]
lookalikes: [omega-3 index, omega-6 omega-3 ratio]
in_body: true
dose_bands: [1500, 3000]
forms:
  fish-oil:
    name: Fish oil
    names: [fish oils, cod liver oil]
    family: marine oil
    share: [0.3, 0.85]
  krill-oil:
    name: Krill oil
    family: marine oil
    share: [0.15, 0.3]
  algal-oil:
    name: Algal oil
    names: [algae oil]
    family: marine oil
    share: [0.3, 0.6]
  epa:
    name: EPA
    names: [eicosapentaenoic acid, eicosapentaenoic, icosapent ethyl, ethyl-epa]
    brands: [Vascepa]
    family: purified
    part: true
  dha:
    name: DHA
    names: [docosahexaenoic acid, docosahexaenoic]
    family: purified
    part: true
  ethyl-esters:
    name: Omega-3 ethyl esters
    names: [omega-3 acid ethyl esters]
    brands: [Omacor, Lovaza]
    family: purified
    share: [0.84, 0.84]
upper_limit:
  source: European Food Safety Authority, opinion on EPA, DHA and DPA (2012)
  note: Up to 5 g a day of EPA and DHA together was judged to raise no safety concern.
pubmed: ("omega-3"[ti] OR "fish oil"[ti] OR "n-3 fatty acids"[ti] OR "krill oil"[ti]) AND supplement*[ti]
  AND placebo[tiab]
