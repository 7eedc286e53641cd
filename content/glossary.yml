# Jargon that a page explains where it first appears. Case, hyphens and a plural in -s do not matter.
terms:
  adverse event: Any health problem during a study, whether or not the treatment caused it.
  anaemia: Too few red blood cells, or too little of the protein in them that carries oxygen.
  anaerobic: Done in short, hard bursts, faster than the body can supply oxygen.
  anosmia: Loss of the sense of smell.
  antioxidant: A substance that mops up reactive chemicals which can damage cells.
  apoptosis: The orderly way in which a cell shuts down and dies.
  arthralgia: Joint pain.
  autoantibody: An immune protein that targets the body's own tissue.
  autonomic: To do with the nerves that run heart rate, blood pressure and digestion.
  baseline: The start of a study, before any treatment.
  bioavailability: How much of a dose gets into the blood.
  biomarker: Something measurable in the body that may signal an illness.
  body mass index: Weight in relation to height.
  bone mineral density: How much mineral the bones hold. It is one measure of their strength.
  brain fog: Slow or muddled thinking, with poor memory and concentration.
  C-reactive protein: A substance in the blood that rises with inflammation.
  cardiopulmonary exercise test: A bike or treadmill test that measures the heart, lungs and oxygen use.
  cardiovascular: To do with the heart and blood vessels.
  case definition: The rules that decide who counts as having an illness.
  cerebral: To do with the brain.
  cognitive: To do with thinking, memory and attention.
  cognitive behavioural therapy: A talking therapy that works on thoughts and habits.
  cohort: A group of people who are studied together, often over time.
  comorbidity: Another illness that a person has at the same time.
  confidence interval: The range of values that fit a study's data. A wide one means more doubt.
  confounding: A third thing that makes two others seem linked.
  controls: The people that others are compared with, such as those who are well or untreated.
  correlation: Two things tend to change together. It does not show that one causes the other.
  cortisol: A hormone that helps the body respond to stress.
  creatinine: A waste product in the blood, used to check the kidneys. It is not creatine.
  crossover trial: A trial in which each person tries each treatment in turn.
  cytokine: A signal protein that immune cells use to talk to each other.
  deconditioning: Loss of fitness from being inactive.
  diastolic: The lower of the two blood pressure numbers.
  double-blind: Neither the people taking part nor the researchers knew who got what.
  dysautonomia: Faulty working of the nerves that run heart rate, blood pressure and digestion.
  dysbiosis: An unusual mix of microbes, most often in the gut.
  dysfunction: Not working as it should.
  dyspnoea: Breathlessness.
  efficacy: How well a treatment works under the conditions of a trial.
  endothelial: To do with the inner lining of blood vessels.
  ergogenic: Improving physical performance.
  ferritin: A protein that stores iron. Its level in the blood reflects the body's iron stores.
  fibromyalgia: A long-lasting condition with widespread pain, tiredness and poor sleep.
  fibrosis: Scarring inside an organ.
  gastrointestinal: To do with the stomach and gut.
  glycaemic: To do with blood sugar.
  graded exercise therapy: A programme of fixed, steady increases in physical activity.
  haemodialysis: Cleaning the blood by machine when the kidneys have failed.
  haemoglobin: The protein in red blood cells that carries oxygen.
  hazard ratio: How fast something happens in one group against another. 1 means no difference.
  HbA1c: A blood test of average blood sugar over the last two to three months.
  heart rate variability: Small changes in the time between heartbeats.
  hepatic: To do with the liver.
  heterogeneity: Differences between people, or between the results of studies.
  homocysteine: A substance in the blood that rises when some B vitamins are low.
  hypercalcaemia: Too much calcium in the blood.
  hypertension: High blood pressure.
  hypotension: Low blood pressure.
  hypoxia: Too little oxygen.
  in vitro: In a dish or test tube, not in a living body.
  incidence: How many new cases arise in a given time.
  inflammation: The immune system's response to harm. It can linger and do harm itself.
  insulin resistance: The body responds poorly to the hormone that lowers blood sugar.
  intention to treat: People are counted in the group they were put in, even if they stopped treatment.
  intravenous: Given straight into a vein.
  lactate: A substance that muscles make during hard effort.
  LDL: The kind of cholesterol that can build up in arteries.
  lipid: A fat, such as cholesterol.
  long COVID: Illness that goes on for months after a COVID-19 infection.
  longitudinal: Following the same people over time.
  ME/CFS: >-
    Myalgic encephalomyelitis/chronic fatigue syndrome. A long-lasting illness with deep exhaustion,
    unrefreshing sleep, and symptoms that get worse after effort.
  median: The middle value. Half are above it and half below.
  Mendelian randomisation: A way to look for causes by using the genes that people inherit.
  meta-analysis: A sum that combines the results of several studies.
  metabolite: A small molecule that the body makes as it runs.
  microbiome: The bacteria and other microbes that live in and on the body.
  mitochondria: The parts of a cell that make most of its energy.
  morbidity: Illness.
  mortality: Deaths.
  myalgia: Muscle pain.
  myocardial infarction: A heart attack.
  natural killer cell: An immune cell that destroys infected cells.
  neuroinflammation: Inflammation in the brain or spinal cord.
  neurological: To do with the brain and nerves.
  neuropathy: Damage to nerves, often felt as tingling, numbness or pain.
  observational study: Researchers measure what happens and do not decide who gets what.
  odds ratio: The odds of something in one group against another. 1 means no difference.
  olfactory: To do with the sense of smell.
  open-label: Everyone knew which treatment was being given.
  orthostatic intolerance: Symptoms such as dizziness that come on when upright and ease when lying down.
  oxidative stress: Damage to cells from reactive forms of oxygen.
  pacing: Keeping activity within one's energy limits, to avoid getting worse.
  parathyroid hormone: A hormone that controls the level of calcium in the blood.
  pathogenesis: How an illness starts and develops.
  pathophysiology: What goes wrong in the body in an illness.
  peer review: A check of a paper by other scientists before a journal prints it.
  phenotype: A set of features that can be seen or measured, such as a pattern of symptoms.
  pilot: A small first study, run to see if a larger one is worthwhile.
  placebo: A dummy treatment that looks like the real one.
  plasma: The liquid part of the blood.
  post-exertional malaise: >-
    Symptoms get worse after even a small effort, often a day or two later, and can stay worse
    for days or more.
  postoperative: After surgery.
  postural tachycardia syndrome: The heart races on standing, often with dizziness.
  preprint: A paper shared before other scientists have reviewed it.
  prevalence: How many people have something at a given time.
  prognosis: The likely course of an illness.
  prophylaxis: Treatment given to prevent a problem.
  prospective: Planned first, with the data gathered afterwards.
  pulmonary: To do with the lungs.
  qualitative: Based on what people say in their own words, not on counts.
  randomised trial: A study in which chance decides who gets which treatment.
  relative risk: The risk in one group divided by the risk in another. 1 means no difference.
  renal: To do with the kidneys.
  resistance training: Exercise against a load, such as lifting weights.
  retrospective: Looking back at records or memories.
  sarcopenia: Loss of muscle and strength, most often with age.
  SARS-CoV-2: The virus behind COVID-19.
  sequelae: Health problems that remain after an illness.
  serum: The clear part of the blood, used for many tests.
  significant: In research, unlikely to be chance alone. It does not mean large or important.
  systematic review: A search for all the studies on a question, by stated rules.
  systolic: The higher of the two blood pressure numbers.
  T cell: A white blood cell that directs immune responses or kills infected cells.
  tachycardia: A fast heartbeat.
  thrombosis: A clot inside a blood vessel.
  triglyceride: A kind of fat in the blood.
  VO2max: The most oxygen that the body can use during exercise.
  25-hydroxyvitamin D: The form of vitamin D that blood tests measure.

also_written:
  anaemia: [anemia]
  autoantibody: [autoantibodies]
  body mass index: [BMI]
  bone mineral density: [BMD]
  C-reactive protein: [CRP]
  cardiopulmonary exercise test: [CPET, cardiopulmonary exercise testing]
  cognitive: [cognition, neurocognitive]
  cognitive behavioural therapy: [CBT, cognitive behavioral therapy, cognitive behaviour therapy]
  comorbidity: [comorbidities]
  confidence interval: [CI]
  correlation: [correlated]
  dyspnoea: [dyspnea]
  glycaemic: [glycemic]
  haemodialysis: [hemodialysis]
  haemoglobin: [hemoglobin]
  heart rate variability: [HRV]
  hypercalcaemia: [hypercalcemia]
  long COVID: [PASC, post-COVID condition, post-COVID-19 condition, post-COVID syndrome,
    post-COVID-19 syndrome]
  Mendelian randomisation: [Mendelian randomization]
  meta-analysis: [meta-analyses]
  microbiome: [microbiota]
  mitochondria: [mitochondrial]
  natural killer cell: [NK cell]
  neurological: [neurologic]
  parathyroid hormone: [PTH]
  peer review: [peer reviewed]
  post-exertional malaise: [PEM, postexertional malaise]
  postural tachycardia syndrome: [POTS, postural orthostatic tachycardia syndrome]
  randomised trial: [RCT, randomized trial, randomised controlled trial, randomized controlled trial]
  relative risk: [risk ratio]
  significant: [significantly]
  25-hydroxyvitamin D: [25(OH)D, 25OHD]
