title: 'Six-Week Supplementation with Creatine in Myalgic Encephalomyelitis/Chronic Fatigue Syndrome
  (ME/CFS): A Magnetic Resonance Spectroscopy Feasibility Study at 3 Tesla'
authors: ['Godlewska, Beata R', 'Sylvester, Amy L', 'Emir, Uzay E', 'Sharpley, Ann L', 'Clarke, William
    T', 'Martens, Marieke A G', 'Cowen, Philip J']
journal: Nutrients
year: 2024
pmid: 39408275
entered_by: a model, from the abstract (model-labelled)

design: nonrandomised_trial
size: 14
population: people with ME/CFS
duration: 6 weeks
traits: [uncontrolled, pilot]
intervention: creatine
conditions: [mecfs]
topics: [medicines, energy, brain, thinking]
summary: >-
  In this early study, 14 people with ME/CFS took creatine for 6 weeks, and 11 finished. Afterwards
  scans showed more creatine in two brain areas, and they reported less fatigue and gripped harder.
  With no placebo group, expectation or practice could explain the changes in symptoms and tests.
