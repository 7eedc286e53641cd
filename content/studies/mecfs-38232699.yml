title: Single-cell transcriptomics of the immune system in ME/CFS at baseline and following symptom
  provocation
authors: ['Vu, Luyen Tien', 'Ahmed, Faraz', 'Zhu, Hongya', 'Iu, David Shing Huk', 'Fogarty, Elizabeth
    A', 'Kwak, Yeonui', 'Chen, Weizhong', 'Franconi, Carl J', 'Munn, Paul R', 'Tate, Ann E', 'Levine,
    Susan M', 'Stevens, Jared', 'Mao, Xiangling', 'Shungu, Dikoma C', 'Moore, Geoffrey E', 'Keller,
    Betsy A', 'Hanson, Maureen R', 'Grenier, Jennifer K', 'Grimson, Andrew']
journal: Cell reports. Medicine
year: 2024
pmid: 38232699
doi: 10.1016/j.xcrm.2023.101373
entered_by: a model, from the abstract (model-labelled)

design: case_control
population: people with ME/CFS and a comparison group
conditions: [mecfs]
topics: [post-exertional-malaise, immune-system, genes]
summary: >-
  Researchers read the gene activity of single immune cells from people with ME/CFS, before and after
  an exercise test. At rest, some of their monocytes, a kind of white blood cell, looked abnormal,
  and sicker people had more such cells. After exercise there were signs of unusual platelet activity,
  and little else changed.
