# What the papers of a literature collection are browsed by. A paper gets a topic when its title
# uses one of the words, or its abstract uses them `mentions` times (3 if not stated).
# `plain` completes "It covers ..." in a summary. Plurals in -s are understood.
topics:
  post-exertional-malaise:
    name: Post-exertional malaise
    description: The worsening of symptoms after even small efforts, often a day or two later.
    plain: feeling worse after effort
    mentions: 1
    words: [post-exertional, postexertional, PEM, PESE, exertion intolerance, two-day cardiopulmonary,
      2-day cardiopulmonary, two-day CPET, 2-day CPET]
  fatigue:
    name: Fatigue
    description: Exhaustion that rest does not mend, and how it is measured.
    plain: fatigue
    mentions: 4
    words: [fatigue, fatigability, tiredness, exhaustion]
  exercise:
    name: Exercise testing and muscle
    description: What happens in the body during effort, and how well muscles work.
    plain: exercise and muscles
    words: [exercise test, exercise testing, exercise capacity, exercise intolerance, CPET,
      exercise tolerance, skeletal muscle, muscle strength, handgrip, grip strength, walk test,
      oxygen uptake, cardiorespiratory fitness, myopathy, sit-to-stand, sarcopenia]
  energy:
    name: Energy and metabolism
    description: How cells make energy, and the chemistry of the body.
    plain: the body's chemistry
    words: [mitochondria, mitochondrial, metabolism, metabolomic, metabolome, metabolite, ATP,
      bioenergetic, oxidative stress, glycolysis, lactate, redox, lipidomic, kynurenine]
  immune-system:
    name: Immune system
    description: Immune cells, inflammation, and antibodies that attack the body itself.
    plain: the immune system
    words: [immune, immunological, immunologic, immunity, cytokine, inflammation, inflammatory,
      autoimmune, autoimmunity, autoantibody, autoantibodies, T cell, B cell, NK cell, monocyte,
      natural killer, interleukin, interferon, mast cell, neutrophil, macrophage, antibody,
      antibodies]
  viruses:
    name: Viruses and triggers
    description: Infections that start the illness, linger in the body or wake up again.
    plain: the part that viruses play
    mentions: 2
    words: [Epstein-Barr, EBV, herpesvirus, herpesviruses, HHV-6, enterovirus, viral persistence,
      viral reservoir, reactivation, mononucleosis, spike protein, retrovirus, XMRV, viral load,
      cytomegalovirus, persistent infection]
  brain:
    name: Brain and nerves
    description: Brain scans, nerve damage and inflammation in the nervous system.
    plain: the brain and nerves
    words: [brain, neurological, neurologic, neuroinflammation, neuroimaging, cerebral, cortical,
      nervous system, neuropathy, cerebrospinal, white matter, EEG, fMRI, microglia, brainstem,
      neuronal, neurodegenerative]
  thinking:
    name: Thinking and memory
    description: Brain fog, and trouble with attention, memory or finding words.
    plain: thinking and memory
    words: [brain fog, cognitive, cognition, neurocognitive, neuropsychological, memory loss,
      working memory, memory impairment, executive function, processing speed, dementia]
  autonomic:
    name: Standing up and the autonomic system
    description: Dizziness or a racing heart when upright, and the nerves that control them.
    plain: the body's control of heart rate and blood pressure
    mentions: 2
    words: [autonomic, dysautonomia, orthostatic, POTS, postural tachycardia, tilt test,
      head-up tilt, heart rate variability, autonomic nervous system, baroreflex]
  circulation:
    name: Heart and circulation
    description: The heart, blood vessels, blood flow and clotting.
    plain: the heart and circulation
    words: [cardiac, cardiovascular, myocardial, myocarditis, endothelial, vascular, microvascular,
      microclot, platelet, coagulation, thrombosis, thrombotic, blood flow, arterial, heart failure,
      arrhythmia, microcirculation]
  breathing:
    name: Lungs and breathing
    description: Breathlessness, cough and how well the lungs work.
    plain: the lungs and breathing
    words: [lung, pulmonary, dyspnea, dyspnoea, breathlessness, breathing, cough, spirometry,
      respiratory symptom, respiratory function, respiratory muscle, inspiratory, asthma]
  sleep:
    name: Sleep
    description: Unrefreshing sleep, insomnia and the body clock.
    plain: sleep
    words: [sleep, insomnia, circadian, sleepiness, polysomnography, hypersomnia]
  pain:
    name: Pain
    description: Muscle and joint pain, headache and sensitivity to pain.
    plain: pain
    words: [pain, headache, migraine, myalgia, arthralgia, hyperalgesia, central sensitization,
      central sensitisation]
  senses:
    name: Smell, taste and other senses
    description: Changes to smell, taste, hearing, balance and sight.
    plain: the senses
    words: [olfactory, smell, taste, anosmia, parosmia, gustatory, tinnitus, hearing, vestibular,
      chemosensory, ocular, retinal]
  gut:
    name: Gut and microbiome
    description: Digestion, and the microbes that live in the body.
    plain: the gut or the body's microbes
    words: [gut, microbiome, microbiota, gastrointestinal, intestinal, irritable bowel, dysbiosis,
      digestive]
  hormones:
    name: Hormones
    description: Stress hormones, the thyroid and sex hormones.
    plain: hormones
    words: [cortisol, hormone, hormonal, endocrine, thyroid, adrenal, pituitary, HPA axis,
      menstrual, testosterone, neuroendocrine]
  genes:
    name: Genes
    description: Inherited risk, and which genes are switched on.
    plain: genes
    words: [gene, genetic, genome, genomic, epigenetic, methylation, transcriptome, transcriptomic,
      polymorphism, microRNA, miRNA, Mendelian, GWAS]
  diagnosis:
    name: Diagnosis and biomarkers
    description: Case definitions, questionnaires and the search for a test.
    plain: ways to detect or measure illness
    words: [biomarker, diagnostic criteria, case definition, diagnosis, diagnosing, diagnostic,
      psychometric, proteomic, screening tool]
  medicines:
    name: Medicines and other treatments
    description: Studies of drugs, supplements and devices. Being listed does not mean one works.
    plain: treatment
    words: [drug, pharmacological, pharmacotherapy, medication, naltrexone, rituximab, antiviral,
      nirmatrelvir, Paxlovid, metformin, supplementation, supplement, placebo, hyperbaric,
      apheresis, immunoadsorption, acupuncture, transcranial, nerve stimulation, herbal,
      treatment of, treatment for, treating]
  rehabilitation:
    name: Pacing and rehabilitation
    description: Managing energy, and exercise or talking therapies. Being listed does not mean
      one works or is safe.
    plain: rehabilitation or self-care
    words: [pacing, rehabilitation, telerehabilitation, physiotherapy, physical therapy,
      graded exercise, exercise therapy, exercise training, self-management, occupational therapy,
      cognitive behavioural therapy, cognitive behavioral therapy, cognitive behaviour therapy,
      cognitive behavior therapy, CBT, energy management, mindfulness]
  vaccination:
    name: Vaccination
    description: Vaccines, before or after falling ill.
    plain: vaccination
    words: [vaccine, vaccination, vaccinated, unvaccinated]
  mental-health:
    name: Mood and mental health
    description: Depression, anxiety and the strain of being ill.
    plain: mood and mental health
    words: [depression, depressive, anxiety, mental health, psychiatric, neuropsychiatric,
      psychological, suicide, suicidal, PTSD, post-traumatic stress]
  how-common:
    name: How common it is, and who gets it
    description: Numbers affected, risk factors, and the course of the illness over time.
    plain: who is affected
    words: [prevalence, incidence, epidemiology, epidemiological, risk factor, predictor, prognosis,
      trajectory, trajectories, population-based]
  children:
    name: Children and young people
    description: The illness in childhood and the teenage years.
    words: [children, child, adolescent, paediatric, pediatric, young people, youth]
  severe-illness:
    name: Severe illness
    description: People who are housebound or bedbound.
    mentions: 1
    words: [housebound, homebound, bedbound, bedridden, severe ME, very severe ME,
      severe myalgic encephalomyelitis, severe chronic fatigue syndrome]
  daily-life:
    name: Daily life and work
    description: Quality of life, disability, work, money and what it is like to be ill.
    plain: daily life
    words: [quality of life, disability, employment, return to work, work ability, sick leave,
      lived experience, stigma, daily life, daily living, economic, caregiver, carer]
  health-care:
    name: Health care
    description: Clinics, access to care, and what doctors know.
    plain: health care
    words: [primary care, health services, healthcare utilization, health care utilization,
      healthcare utilisation, general practitioner, general practice, care pathway, model of care,
      models of care, access to care, medical education, healthcare professional,
      healthcare provider]

not_topics: [chronic fatigue syndrome, fatigue syndrome, after diagnosis, after the diagnosis,
  COVID-19 diagnosis, diagnosis of COVID-19, diagnosis of SARS-CoV-2, cognitive behavioural,
  cognitive behavioral, inflammatory bowel, pulmonary embolism, drug administration]
