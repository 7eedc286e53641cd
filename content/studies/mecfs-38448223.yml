title: '''The world was going through what we go through everyday'': The experiences of women with
  myalgic encephalomyelitis/chronic fatigue syndrome (ME/CFS) living with their partners during the
  COVID-19 lockdown in the United Kingdom'
authors: ['Sehmbi, Tarnjit', 'Wearden, Alison', 'Peters, Sarah', 'Dienes, Kimberly']
journal: British journal of health psychology
year: 2024
pmid: 38448223
doi: 10.1111/bjhp.12717
entered_by: a model, from the abstract (model-labelled)

design: other
size: 21
population: women with ME/CFS
subjects: human
traits: [qualitative]
conditions: [mecfs]
topics: [daily-life]
summary: >-
  Researchers interviewed 21 women with ME/CFS about living with a partner through the UK lockdown.
  The women said that it upset their routines, but that they felt less set apart from everyone else.
  They were afraid of catching the virus, and found the end of restrictions an anxious time.
