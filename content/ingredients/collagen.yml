name: Collagen
lookalikes: [collagen synthesis, collagen cross-linking, collagen crosslinking, collagen membrane,
  collagen matrix, collagen induced, type i collagen, collagen turnover, collagen deposition,
  collagen sponge, collagen protein synthesis]
in_body: true
unit: g
dose_bands: [1, 6, 12]
forms:
  peptides:
    name: Collagen peptides
    names: [collagen peptide, hydrolyzed collagen, hydrolysed collagen, collagen hydrolysate]
    brands: [Verisol, Fortigel]
  undenatured:
    name: Undenatured type II collagen
    names: [undenatured collagen, native type ii collagen]
    brands: [UC-II]
pubmed: ("collagen"[ti]) AND supplement*[tiab]
