name: Green tea extract
names: [green tea, green tea catechins, tea catechins, matcha]
dose_bands: [400, 800]
forms:
  egcg:
    name: EGCG
    names: [epigallocatechin gallate, epigallocatechin-3-gallate]
upper_limit:
  source: European Food Safety Authority, opinion on green tea catechins (2018)
  note: Supplements with 800 mg a day or more of EGCG were linked to signs of liver injury.
pubmed: '"green tea extract"[ti]'
