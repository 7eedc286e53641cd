title: Effects of a Blend of Trisodium Citrate, Creatine Monohydrate, Leucine, and Blueberry Extract
  on Training-Induced Changes in Leg Extension Strength, Endurance, and Muscle Size
authors: ['Roberts, Trevor D', 'Arnett, Jocelyn E', 'Ortega, Dolores G', 'Pioske, Justin S', 'Daugherty,
    F Joseph', 'Tempesta, Michael S', 'Dash, Alekha K', 'Schmidt, Richard J', 'Housh, Terry J']
journal: Journal of dietary supplements
year: 2025
pmid: 40537085
doi: 10.1080/19390211.2025.2518408
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 28
duration: 8 weeks
population: active men doing weight training
participants: [men]
comparator: a placebo
supplements:
  - ingredient: creatine
    form: monohydrate
    control: placebo
results:
  - measure: leg extension strength
    outcome: strength
    result: no_difference
