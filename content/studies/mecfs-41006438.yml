title: The gut microbial composition is different in chronic fatigue syndrome than in healthy controls
authors: [Prylińska-Jaśkowiak, Tabisz, Kujawski, Godlewska, Słomko, Januszko-Giergielewicz, Murovska,
  Morten, Sokołowski, Zalewski]
year: 2025
pmid: 41006438
entered_by: a model, from the abstract (model-labelled)

design: case_control
size: 41
population: people with chronic fatigue syndrome and healthy people
conditions: [mecfs]
topics: [gut]
results:
  - measure: variety of gut bacteria
    result: lower
    comparison: association
    group: chronic fatigue syndrome
summary: >-
  Researchers compared the bacteria in stool samples from 25 people with chronic fatigue syndrome
  and 16 healthy people. The mix differed between the groups, and the ill group had fewer kinds on
  average. The study cannot say whether that came before the illness or after it.
