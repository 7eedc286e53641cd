name: St John's wort
names: [st johns wort, saint john s wort, hypericum, hypericum perforatum]
dose_bands: [600, 1250]
upper_limit:
  source: US National Center for Complementary and Integrative Health
  note: It weakens many medicines, birth control pills among them, and is dangerous with antidepressants.
pubmed: '"john''s wort"[ti] OR "hypericum"[ti]'
