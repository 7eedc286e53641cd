title: WASF3 disrupts mitochondrial respiration and may mediate exercise intolerance in myalgic encephalomyelitis/chronic
  fatigue syndrome
authors: ['Wang, Ping-Yuan', 'Ma, Jin', 'Kim, Young-Chae', 'Son, Annie Y', 'Syed, Abu Mohammad', 'Liu,
    Chengyu', 'Mori, Mateus P', 'Huffstutler, Rebecca D', 'Stolinski, JoEllyn L', 'Talagala, S Lalith',
  'Kang, Ju-Gyeong', 'Walitt, Brian T', 'Nath, Avindra', 'Hwang, Paul M']
journal: Proceedings of the National Academy of Sciences of the United States of America
year: 2023
pmid: 37579159
doi: 10.1073/pnas.2302738120
entered_by: a model, from the abstract (model-labelled)

design: other
population: people with ME/CFS
subjects: human
conditions: [mecfs]
topics: [energy, exercise]
summary: >-
  Researchers found too much of a protein called WASF3 in one woman with long-lasting fatigue. Mice
  with extra WASF3 ran less far, and the energy machinery in their muscles was poorly assembled. Muscle
  samples from a group of people with ME/CFS also held more of the protein. This is early laboratory
  work.
