title: 'Myalgic Encephalomyelitis/Chronic Fatigue Syndrome is common in post-acute sequelae of SARS-CoV-2
  infection (PASC): Results from a post-COVID-19 multidisciplinary clinic'
authors: ['Bonilla, Hector', 'Quach, Tom C', 'Tiwari, Anushri', 'Bonilla, Andres E', 'Miglis, Mitchell',
  'Yang, Phillip C', 'Eggert, Lauren E', 'Sharifi, Husham', 'Horomanski, Audra', 'Subramanian, Aruna',
  'Smirnoff, Liza', 'Simpson, Norah', 'Halawi, Houssan', 'Sum-Ping, Oliver', 'Kalinowski, Agnieszka',
  'Patel, Zara M', 'Shafer, Robert William', 'Geng, Linda N']
journal: Frontiers in neurology
year: 2023
pmid: 36908615
doi: 10.3389/fneur.2023.1090747
entered_by: a model, from the abstract (model-labelled)

design: cross_sectional
size: 140
population: people with long COVID
prospective: false
conditions: [mecfs, long-covid]
case_definitions: [iom]
topics: [how-common, post-exertional-malaise, daily-life]
summary: >-
  This study looked back at 140 people who came to one long COVID clinic. Most had fatigue, post-exertional
  malaise and brain fog, and 43% met the criteria for ME/CFS. Only 12.7% had needed a hospital stay
  for their first infection.
