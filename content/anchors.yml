# Settled questions that a full corpus should reproduce in sign. They test the method and never
# feed a score. With no `population`, the one with the most trials is used.
anchors:
  - question: Creatine and strength in healthy adults
    expected: for
    ingredient: creatine
    outcome: strength
    population: adults
  - question: Folic acid and neural tube defects
    expected: for
    ingredient: folic-acid
    outcome: neural-tube-defects
  - question: Vitamin D3 and blood 25(OH)D in the deficient
    expected: for
    ingredient: vitamin-d
    outcome: vitamin-d-level
    population: deficient
    form: d3
  - question: Iron and haemoglobin in the deficient
    expected: for
    ingredient: iron
    outcome: haemoglobin
    population: deficient
  - question: Caffeine and endurance
    expected: for
    ingredient: caffeine
    outcome: endurance
    population: adults
  - question: Omega-3 at 4 g and triglycerides
    expected: for
    ingredient: omega-3
    outcome: triglycerides
    dose_mg: 4000
  - question: Melatonin and time to fall asleep
    expected: for
    ingredient: melatonin
    outcome: sleep-latency
  - question: Probiotics and diarrhoea from antibiotics
    expected: for
    ingredient: probiotics
    outcome: antibiotic-diarrhoea
  - question: Zinc lozenges and the duration of colds
    expected: for
    ingredient: zinc
    outcome: cold-duration
  - question: Magnesium and sleep
    expected: weakly_for
    ingredient: magnesium
    outcome: sleep-quality
  - question: Ashwagandha and stress
    expected: weakly_for
    ingredient: ashwagandha
    outcome: stress
  - question: Glucosamine and knee pain
    expected: inconclusive
    ingredient: glucosamine
    outcome: joint-pain
  - question: Collagen and joint pain
    expected: inconclusive
    ingredient: collagen
    outcome: joint-pain
  - question: Vitamin D and fractures in people who are not deficient
    expected: against
    ingredient: vitamin-d
    outcome: fractures
    population: adults
  - question: Omega-3 at 1 g and cardiovascular events
    expected: against
    ingredient: omega-3
    outcome: cardiovascular-events
    dose_mg: 1000
  - question: Multivitamins and death from any cause
    expected: against
    ingredient: multivitamin
    outcome: mortality
    population: adults
  - question: Vitamin C and catching colds
    expected: against
    ingredient: vitamin-c
    outcome: colds
    population: adults
  - question: Ginkgo and developing dementia
    expected: against
    ingredient: ginkgo
    outcome: dementia
  - question: Vitamin E and cardiovascular events
    expected: against
    ingredient: vitamin-e
    outcome: cardiovascular-events
  - question: Selenium and prostate cancer
    expected: against
    ingredient: selenium
    outcome: prostate-cancer
  - question: Beta-carotene and lung cancer in smokers
    expected: harm
    ingredient: beta-carotene
    outcome: lung-cancer
    population: smokers
  - question: Vitamin D3 over D2 for blood 25(OH)D
    expected: over
    ingredient: vitamin-d
    outcome: vitamin-d-level
    form: d3
    versus: {form: d2}
  - question: Magnesium citrate over oxide for blood magnesium
    expected: over
    ingredient: magnesium
    outcome: magnesium-level
    form: citrate
    versus: {form: oxide}
  - question: Magnesium glycinate over oxide for blood magnesium
    expected: over
    ingredient: magnesium
    outcome: magnesium-level
    form: glycinate
    versus: {form: oxide}
  - question: Omega-3 at 4 g over 1 g for triglycerides
    expected: over
    ingredient: omega-3
    outcome: triglycerides
    dose_mg: 4000
    versus: {dose_mg: 1000}
  - question: Creatine at 3 g about equal to 20 g for strength
    expected: equal
    ingredient: creatine
    outcome: strength
    population: adults
    dose_mg: 3000
    versus: {population: adults, dose_mg: 20000}
  - question: Vitamin D for bone density, in the deficient over others
    expected: over
    ingredient: vitamin-d
    outcome: bone-density
    population: deficient
    versus: {population: adults}
  - question: Iron for haemoglobin, in the deficient over others
    expected: over
    ingredient: iron
    outcome: haemoglobin
    population: deficient
    versus: {population: adults}
