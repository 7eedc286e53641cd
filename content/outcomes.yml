# What trials measure. Plurals are matched too, and the longest phrase wins.
# `better` is the direction of the `measures`; the `reversed` ones run the other way.
# Meaningful effects and `adequate_n` default to those in scoring.md. All are uncalibrated.
outcomes:
  # Exercise
  strength:
    name: Muscle strength
    better: higher
    measures: [strength, 1rm, 1 rm, one repetition maximum, 1 repetition maximum,
      repetition maximum, peak torque, maximal voluntary contraction,
      maximum voluntary contraction, maximal voluntary isometric contraction, mvc, mvic, handgrip,
      hand grip, maximal force, peak force, isometric force, 3rm, 5rm, 10rm, muscle force,
      maximal torque, isometric torque, isokinetic torque, mid thigh pull]
    vague: [torque, bench press, leg press, squat, force, knee extension, leg extension, chest
        press, deadlift]
  muscular-endurance:
    name: Muscular endurance
    better: higher
    measures: [muscular endurance, muscle endurance, isometric endurance, isokinetic endurance,
      isotonic endurance, flexion endurance, press endurance, extension endurance,
      strength endurance, repetitions to failure, repetitions to fatigue, number of repetitions,
      total repetitions, repetitions, reps, repetitions performed, lifting volume,
      training volume, volume load, weight lifted, fatigue resistance, total volume, total lifted,
      repetition performance]
    overrules: [endurance]
    signalled_by: [isometric, bench press, resistance exercise, handgrip, knee extens,
      muscular endurance, muscle endurance, strength endurance, torque]
  power:
    name: Sprint, jump and power
    better: higher
    measures: [peak power, anaerobic power, anaerobic performance, anaerobic capacity, wingate,
      rast, sprint performance, sprint power, repeated sprint, sprint ability, sprinting,
      sprint speed, sprint velocity, jump, jump height, jumping, cmj, countermovement,
      muscle power, muscular power, vmean, bar velocity, barbell velocity, mean velocity,
      peak velocity, movement velocity, propulsive velocity, rate of force development,
      ball throw, bench throw, bench press throw, explosive power, concentric velocity,
      bench press velocity, squat velocity, lifting velocity, anaerobic work, power production,
      sprint work, medicine ball]
    reversed: [sprint time, sprint test time]
    vague: [sprint]
    timed: true
    shared: [performance, power, power output, mean power, total work, speed, velocity, time,
      height, physical performance, average power, performances, work, wpeak, wmean]
    overrules: [endurance]
  endurance:
    name: Endurance performance
    better: higher
    measures: [endurance, endurance performance, endurance capacity, time to exhaustion,
      time to fatigue, time to task failure, time to volitional exhaustion, tte,
      exercise capacity, exercise tolerance, time trial performance, tt performance,
      cycling performance, running performance, rowing performance, aerobic performance,
      distance covered, running distance, yo yo, exercise time, exercise duration, critical power,
      tlim, exhaustion time, peak aerobic power, maximal aerobic power, time trial power,
      cycling capacity, work capacity, run performance, cycle performance,
      time to volitional fatigue, critical velocity, critical speed]
    reversed: [time trial time, tt time, time to complete, completion time, finishing time,
      finish time, race time, performance time, running time, run time, rowing time]
    vague: [time trial, tt]
    timed: true
    shared: [performance, power output, mean power, average power, total work, distance, speed,
      time, physical performance, performances, power, work, wmean]
  aerobic-capacity:
    name: Aerobic capacity (VO₂max)
    better: higher
    measures: [vo2max, vo2 max, vo2peak, vo2 peak, o2max, o2peak, peak vo2, maximal oxygen uptake,
      maximal oxygen consumption, peak oxygen uptake, peak oxygen consumption, aerobic capacity,
      cardiorespiratory fitness, aerobic fitness, ventilatory threshold, lactate threshold,
      maximal vo2, vo 2max, vo 2 max, vo 2peak, vo 2 peak, maximum oxygen uptake,
      maximum oxygen consumption, anaerobic threshold]
  agility:
    name: Agility and sport skill
    better: higher
    measures: [agility, change of direction, passing accuracy, free throw, shooting accuracy,
      skill performance, dribbling, passing test, serve accuracy, shot accuracy]
    timed: true
    overrules: [endurance]
  swimming-speed:
    name: Swimming speed
    better: higher
    measures: [swimming performance, swim performance, swimming velocity, swimming speed,
      swim speed]
    reversed: [swim time, swimming time]
    timed: true
    overrules: [endurance]
  combat-sport:
    name: Combat sport tests
    better: higher
    timed: true
    measures: [judo fitness test, sjft, number of throws, number of attacks, number of kicks,
      frequency speed of kick test, fskt, wrestling performance, judo performance,
      taekwondo performance, karate performance, boxing performance, wrestling performance test]
  ball-speed:
    name: Speed of a throw, kick or hit
    better: higher
    measures: [ball speed, ball velocity, serve velocity, serve speed, kicking velocity,
      kicking speed, spike velocity, throwing velocity, throwing distance]
  power-fade:
    name: Loss of power over repeated efforts
    better: lower
    measures: [fatigue index, power drop, sprint decrement, fatigue rate, rate of fatigue]
  fatigue-threshold:
    name: Neuromuscular fatigue threshold
    better: higher
    measures: [fatigue threshold, pwcft]
  energy-expenditure:
    name: Energy expenditure
    better: higher
    measures: [energy expenditure, resting metabolic rate, thermogenesis]
    at_rest: true
  fat-oxidation:
    name: Fat burning
    better: higher
    measures: [fat oxidation, lipid oxidation rate, fatty acid oxidation]
  exercise-economy:
    name: Oxygen cost of exercise
    better: lower
    measures: [oxygen cost, o2 cost]
    reversed: [running economy, exercise economy, cycling efficiency, gross efficiency]
  muscle-protein-synthesis:
    name: Muscle protein synthesis
    better: higher
    measures: [muscle protein synthesis, myofibrillar protein synthesis, fractional synthetic
        rate, fractional synthesis rate, mps, myops]
  perceived-exertion:
    name: Perceived exertion
    better: lower
    measures: [perceived exertion, rpe, perceived effort, perception of effort]
  muscle-soreness:
    name: Muscle soreness
    better: lower
    measures: [soreness, doms, muscle pain]
  muscle-damage:
    name: Blood markers of muscle damage
    better: lower
    measures: [creatine kinase, ck, lactate dehydrogenase, ldh, myoglobin, muscle damage, creatine
        phosphokinase]
  range-of-motion:
    name: Range of motion
    better: higher
    measures: [range of motion]
  balance:
    name: Balance
    better: higher
    measures: [postural control, postural balance, postural stability, balance performance,
      berg balance, dynamic balance, static balance]
    reversed: [postural sway, body sway]
  physical-function:
    name: Everyday physical function
    better: higher
    measures: [physical function, physical functioning, functional capacity,
      functional performance, gait speed, walking speed, claudication distance, chair rise,
      walk distance, walking distance, 6 minute walk, six minute walk, 6 min walk, 6mwt, 6mwd,
      sppb, short physical performance battery, functional mobility, activities of daily living,
      functional status]
    reversed: [timed up and go, tug, chair stand time, sit to stand time]
    vague: [sit to stand, chair stand]
    timed: true
    shared: [physical performance]

  # Body
  lean-mass:
    name: Muscle and lean mass
    better: higher
    measures: [lean mass, lean body mass, fat free mass, muscle mass, lean tissue,
      lean soft tissue, ffm, lbm, muscle thickness, muscle size, muscle hypertrophy,
      muscle cross sectional area, muscle volume, fiber cross sectional area,
      quadriceps cross sectional area, fiber hypertrophy, skeletal muscle index,
      fat free body mass, muscle accretion, muscle csa, quadriceps csa, fiber csa, fiber size,
      fibre size, fiber area, muscle area, muscle growth]
  body-fat:
    name: Body fat
    better: lower
    measures: [body fat, fat mass, fat percentage, fm, skinfold, percent fat, visceral fat,
      adiposity, waist circumference, abdominal fat, trunk fat, waist to hip, waist hip]
  body-weight:
    name: Lower body weight
    better: lower
    measures: [body weight, body mass, bmi, body mass index, bodyweight]
    reversed: [weight loss, weight reduction]
    vague: [weight, weight gain]
    only_in: [overweight, metabolic-syndrome, prediabetes, type-2-diabetes, pcos, fatty-liver,
      high-cholesterol, hypertension, heart-disease]
  child-growth:
    name: Growth in children
    better: higher
    measures: [linear growth, height for age, length for age, weight for age, height gain,
      length gain, growth velocity, height velocity, haz, laz, waz]
    reversed: [stunting]
    vague: [growth, height, length]
    only_in: [children]
  weight-gain:
    name: Weight gain in the undernourished
    better: higher
    measures: [weight for height, weight for length, upper arm circumference]
    only_in: [malnutrition, children]
  tendon:
    name: Tendon size and stiffness
    better: higher
    measures: [tendon csa, tendon cross sectional area, tendon stiffness]
  bone-density:
    name: Bone density
    better: higher
    measures: [bone mineral density, bone density, bmd, bone mass, bone mineral content, bmc,
      abmd, vbmd]
    reversed: [bone loss]
  bone-turnover:
    name: Blood markers of bone loss
    better: lower
    measures: [bone resorption, bone turnover, ctx, c telopeptide, n telopeptide, ntx, deoxypyridinoline]
  parathyroid-hormone:
    name: Parathyroid hormone
    better: lower
    measures: [parathyroid hormone, pth, ipth, parathormone]
  fractures:
    name: Fractures
    better: lower
    measures: [fracture]
    adequate_n: 2000
  falls:
    name: Falls
    better: lower
    measures: [falls, risk of falling, fall risk, fall rate, fallers, rate of falling]
    adequate_n: 2000
  skin-ageing:
    name: Skin elasticity and moisture
    better: higher
    measures: [skin elasticity, skin hydration, skin moisture]
    reversed: [wrinkle, transepidermal water loss]
  psoriasis:
    name: Psoriasis
    better: lower
    measures: [pasi, psoriasis area]
    symptom_of: [psoriasis]
  itch:
    name: Itch
    better: lower
    measures: [pruritus, itch, itching]
  hives:
    name: Hives
    better: lower
    measures: [urticaria activity score, uas7]
    symptom_of: [urticaria]
  radiation-dermatitis:
    name: Skin damage from radiotherapy
    better: lower
    measures: [radiodermatitis, radiation dermatitis, radiation induced dermatitis]
  hair-growth:
    name: Hair growth
    better: higher
    measures: [hair density, hair count, hair growth]
    reversed: [hair loss, hair shedding]
  eczema:
    name: Eczema
    better: lower
    measures: [eczema, atopic dermatitis, scorad]
    symptom_of: [eczema]
  acne:
    name: Acne
    better: lower
    measures: [acne]
    symptom_of: [acne]
  wound-healing:
    name: Wound healing
    better: higher
    measures: [wound healing, ulcer healing]
    reversed: [ulcer size, wound size, ulcer length, ulcer area, healing time, wound area]

  # Heart and metabolism
  blood-pressure:
    name: Blood pressure
    better: lower
    at_rest: true
    measures: [blood pressure, sbp, dbp, bp, systolic, diastolic, arterial pressure]
  endothelial-function:
    name: Blood vessel function
    better: higher
    measures: [flow mediated dilation, flow mediated dilatation, flow mediated vasodilation,
      fmd, endothelial function, vascular function]
    reversed: [arterial stiffness, pulse wave velocity, pwv, augmentation index]
  ldl-cholesterol:
    name: LDL and total cholesterol
    better: lower
    measures: [ldl, ldlc, ldl c, ldl cholesterol, low density lipoprotein, low density lipoprotein
        cholesterol, total cholesterol, non hdl, non hdl cholesterol, non hdl c, non high density
        lipoprotein cholesterol, apolipoprotein b, apob, tc]
    vague: [cholesterol, lipid profile, blood lipids, serum lipids, plasma lipids, lipid levels,
      plasma lipoproteins, serum lipoproteins, lipid parameters]
    at_rest: true
  hdl-cholesterol:
    name: HDL cholesterol
    better: higher
    measures: [hdl, hdl c, hdl cholesterol, high density lipoprotein, high density lipoprotein
        cholesterol]
    at_rest: true
  triglycerides:
    name: Triglycerides
    better: lower
    measures: [triglyceride, triacylglycerol, tg, triglyceridemia]
    at_rest: true
  blood-sugar:
    name: Blood sugar
    better: lower
    measures: [fasting glucose, blood glucose, plasma glucose, serum glucose, blood sugar, hba1c,
      a1c, glycated hemoglobin, glycated haemoglobin, glycosylated hemoglobin, hemoglobin a1c,
      haemoglobin a1c, fbs, fbg, fpg, postprandial glucose, glycemia, glycaemia,
      glycosylated haemoglobin]
    reversed: [glycemic control, glycaemic control, glucose tolerance]
    vague: [glucose]
    at_rest: true
  insulin-resistance:
    name: Insulin resistance
    better: lower
    measures: [insulin resistance, homa ir, homa, fasting insulin, serum insulin]
    reversed: [insulin sensitivity, quicki, matsuda index]
    vague: [insulin]
    at_rest: true
  diabetes-onset:
    name: Developing diabetes
    better: lower
    measures: [incidence of diabetes, incident diabetes, risk of diabetes, diabetes incidence,
      incidence of type 2 diabetes, risk of type 2 diabetes, progression to diabetes, new onset
        diabetes, diabetes risk]
    adequate_n: 2000
  cardiovascular-events:
    name: Heart attacks, strokes and other cardiovascular events
    better: lower
    measures: [cardiovascular event, cardiovascular disease, cvd, cvd event, myocardial infarction,
      stroke, mace, coronary event, vascular event, coronary heart disease, cardiovascular death,
      cardiovascular mortality, cardiovascular outcome, death from cardiovascular causes]
    meaningful_rr: 0.85
    adequate_n: 2000
  heart-rate-variability:
    name: Heart rate variability
    better: higher
    measures: [heart rate variability, hrv, rmssd, lnrmssd, sdnn]
  heart-strain:
    name: Blood markers of heart strain or injury
    better: lower
    measures: [nt probnp, bnp, natriuretic peptide, troponin, ck mb]
    at_rest: true
  vessel-inflammation:
    name: Adhesion molecules
    better: lower
    measures: [icam 1, vcam 1, sicam 1, svcam 1, e selectin, adhesion molecule]
  fibrinogen:
    name: Fibrinogen
    better: lower
    measures: [fibrinogen]
    at_rest: true
  lipoprotein-a:
    name: Lipoprotein(a)
    better: lower
    measures: [lp a]
  oxidised-ldl:
    name: Oxidised LDL
    better: lower
    measures: [oxidized ldl, oxidised ldl, ox ldl, oxldl, ldl oxidation,
      oxidized low density lipoprotein]
  anticoagulation-control:
    name: Stability of warfarin treatment
    better: higher
    measures: [anticoagulation control, stability of anticoagulation,
      stability of anticoagulant therapy, time in therapeutic range,
      time in the therapeutic range]
    only_in: [anticoagulated]
  atrial-fibrillation:
    name: Atrial fibrillation
    better: lower
    measures: [atrial fibrillation]
    adequate_n: 2000
  heart-pumping:
    name: Heart pumping (ejection fraction)
    better: higher
    measures: [ejection fraction, lvef]
  platelet-clumping:
    name: Platelet clumping
    better: lower
    measures: [platelet aggregation, platelet reactivity]
  artery-thickening:
    name: Artery thickening and calcification
    better: lower
    measures: [intima media thickness, cimt, artery calcification, vascular calcification,
      calcification score, coronary artery calcium, cac progression, cac score]
  appetite:
    name: Hunger
    better: lower
    measures: [hunger, desire to eat]
    reversed: [satiety, fullness]
    only_in: [adults, men, women, overweight, type-2-diabetes]
  uric-acid:
    name: Uric acid
    better: lower
    measures: [uric acid, urate]
    at_rest: true
  adiponectin:
    name: Adiponectin
    better: higher
    measures: [adiponectin]
  mortality:
    name: Death from any cause
    better: lower
    measures: [mortality, death, all cause mortality, died]
    reversed: [survival]
    meaningful_rr: 0.9
    adequate_n: 2000
  inflammation:
    name: Markers of inflammation
    better: lower
    measures: [c reactive protein, crp, hs crp, hscrp, interleukin 6, il 6, il6, tnf, tnf α,
      tnf alpha, tumor necrosis factor, tumour necrosis factor, inflammatory marker,
      inflammatory mediator, inflammatory factor, inflammatory biomarker, inflammatory cytokine,
      il 1β, erythrocyte sedimentation rate, il 8, interleukin 8, interleukin 1β, il 1 beta,
      il 1beta, proinflammatory cytokine, markers of inflammation, mcp 1]
    vague: [inflammation]
  oxidative-stress:
    name: Blood markers of oxidative stress
    better: lower
    measures: [oxidative stress, malondialdehyde, mda, lipid peroxidation, lipid hydroperoxide,
      8 ohdg, dna damage, total oxidant status, isoprostane, tbars, protein carbonyl,
      oxidative damage, reactive oxygen species, 8 hydroxy 2 deoxyguanosine,
      thiobarbituric acid reactive substances]
    reversed: [antioxidant capacity, tac, antioxidant status]
  antioxidant-enzymes:
    name: Glutathione and antioxidant enzymes
    better: higher
    measures: [superoxide dismutase, sod, glutathione peroxidase, gpx, catalase, glutathione, gsh,
      antioxidant enzyme]
  leptin:
    name: Leptin
    better: lower
    measures: [leptin]
    only_in: [overweight, metabolic-syndrome, type-2-diabetes, fatty-liver, pcos]
  homocysteine:
    name: Homocysteine
    better: lower
    measures: [homocysteine, thcy, hcy]
  liver-enzymes:
    name: Liver enzymes and liver fat
    better: lower
    measures: [alanine aminotransferase, aspartate aminotransferase, alanine transaminase, alt,
      ast, liver enzyme, liver fat, hepatic steatosis, ggt, liver steatosis, aminotransferase,
      transaminase, gamma glutamyl transferase, liver function test, intrahepatocellular lipid,
      intrahepatic lipid]
    at_rest: true
  liver-scarring:
    name: Liver scarring
    better: lower
    measures: [liver fibrosis, hepatic fibrosis, liver stiffness, fibrosis score]
  uraemic-toxins:
    name: Uraemic toxins
    better: lower
    measures: [indoxyl sulfate, p cresyl sulfate, p cresol, uremic toxin]
  blood-phosphate:
    name: Blood phosphate in kidney disease
    better: lower
    measures: [serum phosphate, serum phosphorus, phosphate level, phosphorus level]
    only_in: [dialysis, kidney-disease]
  kidney-injury:
    name: Acute kidney injury
    better: lower
    measures: [acute kidney injury, nephrotoxicity, contrast induced nephropathy]
    adequate_n: 600
  albumin:
    name: Blood albumin
    better: higher
    measures: [serum albumin, albumin level, prealbumin]
    only_in: [dialysis, cirrhosis, malnutrition, cancer, kidney-disease, surgery]
  kidney-function:
    name: Kidney function
    better: higher
    measures: [glomerular filtration rate, egfr, gfr, kidney function, renal function]
    reversed: [albuminuria, proteinuria, cystatin c]
    at_rest: true
  thyroid-antibodies:
    name: Thyroid antibodies
    better: lower
    measures: [tpoab, tpo ab, anti tpo, tgab, thyroid peroxidase antibody,
      thyroid peroxidase antibodies]
  thyroid-function:
    name: Thyroid-stimulating hormone
    better: lower
    measures: [thyroid stimulating hormone, tsh]
    only_in: [thyroid-disease]
  liver-disease-severity:
    name: Severity of cirrhosis
    better: lower
    measures: [child pugh, meld, hepatic encephalopathy]
    only_in: [cirrhosis]
  testosterone:
    name: Testosterone
    better: higher
    measures: [testosterone]
    at_rest: true
  cortisol:
    name: Cortisol
    better: lower
    measures: [cortisol]
    at_rest: true

  # Levels in the body
  haemoglobin:
    name: Haemoglobin
    better: higher
    measures: [hemoglobin, haemoglobin, hb, hgb]
    reversed: [anemia, anaemia, iron deficiency anemia, iron deficiency anaemia]
    at_rest: true
    not_in: [type-2-diabetes]
  iron-stores:
    name: Iron stores
    better: higher
    measures: [ferritin, iron status, iron stores, transferrin saturation, serum iron, body
        iron]
    reversed: [iron deficiency]
    level_of: iron
  vitamin-d-level:
    name: Blood vitamin D (25(OH)D)
    better: higher
    measures: [25 oh d, 25 oh d3, 25ohd, 25ohd3, 25 ohd, 25 hydroxyvitamin d,
      25 hydroxyvitamin d3, 25 hydroxy vitamin d, 25 oh vitamin d, 25 hydroxycholecalciferol,
      vitamin d level, vitamin d status, vitamin d concentration, serum vitamin d,
      vitamin d3 level, δ25ohd, vitamin d metabolite]
    level_of: vitamin-d
    reversed: [vitamin d deficiency, vitamin d insufficiency]
  iodine-level:
    name: Urinary iodine
    better: higher
    measures: [urinary iodine, iodine status]
    level_of: iodine
  vitamin-k-status:
    name: Vitamin K status
    better: higher
    measures: [vitamin k status, plasma phylloquinone, serum phylloquinone]
    reversed: [undercarboxylated osteocalcin, uncarboxylated osteocalcin, ucoc, dp ucmgp]
    level_of: vitamin-k
  carnitine-level:
    name: Blood carnitine
    better: higher
    measures: [free carnitine, total carnitine, plasma carnitine, serum carnitine,
      carnitine level]
    level_of: carnitine
  beta-carotene-level:
    name: Blood beta-carotene
    better: higher
    measures: [serum beta carotene, plasma beta carotene, serum β carotene, plasma β carotene]
    level_of: beta-carotene
  lycopene-level:
    name: Blood lycopene
    better: higher
    measures: [serum lycopene, plasma lycopene, lycopene level, lycopene concentration]
    level_of: lycopene
  arginine-level:
    name: Blood arginine
    better: higher
    measures: [plasma arginine, serum arginine, plasma l arginine, arginine concentration]
    level_of: citrulline
  dhea-level:
    name: Blood DHEA
    better: higher
    measures: [dhea s, dheas, dhea sulfate, dehydroepiandrosterone sulfate]
    level_of: dhea
  magnesium-level:
    name: Blood magnesium
    better: higher
    measures: [serum magnesium, plasma magnesium, magnesium level, magnesium concentration,
      magnesium status, serum mg, plasma mg, mg level, mg concentration, mg status]
    level_of: magnesium
  zinc-level:
    name: Blood zinc
    better: higher
    measures: [serum zinc, plasma zinc, zinc level, zinc concentration, zinc status, serum zn,
      plasma zn, zn level, zn concentration, zn status]
    level_of: zinc
    reversed: [zinc deficiency]
  selenium-level:
    name: Blood selenium
    better: higher
    measures: [serum selenium, plasma selenium, selenium level, selenium concentration, selenium
        status]
    level_of: selenium
  folate-level:
    name: Blood folate
    better: higher
    measures: [serum folate, plasma folate, folate level, folate concentration, folate status]
    level_of: folic-acid
  vitamin-b12-level:
    name: Blood vitamin B12
    better: higher
    measures: [serum vitamin b12, plasma vitamin b12, vitamin b12 level, vitamin b12 concentration,
      vitamin b12 status, serum b12, plasma b12, b12 level, b12 concentration, b12 status]
    level_of: vitamin-b12
  vitamin-a-level:
    name: Blood vitamin A
    better: higher
    measures: [serum retinol, plasma retinol, retinol level, retinol concentration, retinol
        status, serum vitamin a, plasma vitamin a, vitamin a level, vitamin a concentration,
      vitamin a status]
    level_of: vitamin-a
  vitamin-c-level:
    name: Blood vitamin C
    better: higher
    measures: [serum vitamin c, plasma vitamin c, vitamin c level, vitamin c concentration,
      vitamin c status, serum ascorbic acid, plasma ascorbic acid, ascorbic acid level, ascorbic
        acid concentration, ascorbic acid status, serum ascorbate, plasma ascorbate, ascorbate
        level, ascorbate concentration, ascorbate status]
    level_of: vitamin-c
  vitamin-e-level:
    name: Blood vitamin E
    better: higher
    measures: [serum vitamin e, plasma vitamin e, vitamin e level, vitamin e concentration,
      vitamin e status, serum tocopherol, plasma tocopherol, tocopherol level, tocopherol concentration,
      tocopherol status]
    level_of: vitamin-e
  vitamin-b6-level:
    name: Blood vitamin B6
    better: higher
    measures: [serum vitamin b6, plasma vitamin b6, vitamin b6 level, vitamin b6 concentration,
      vitamin b6 status, serum plp, plasma plp, plp level, plp concentration, plp status, serum
        pyridoxal, plasma pyridoxal, pyridoxal level, pyridoxal concentration, pyridoxal status]
    level_of: vitamin-b6
  lutein-level:
    name: Blood lutein
    better: higher
    measures: [serum lutein, plasma lutein, lutein level, lutein concentration, lutein status,
      serum zeaxanthin, plasma zeaxanthin, zeaxanthin level, zeaxanthin concentration, zeaxanthin
        status]
    level_of: lutein
  nitrite-level:
    name: Nitrate and nitrite levels
    better: higher
    measures: [serum nitrite, plasma nitrite, nitrite level, nitrite concentration,
      nitrite status, serum no2, plasma no2, no2 level, no2 concentration, no2 status,
      plasma nitrate, serum nitrate, salivary nitrite, nitrate concentration, plasma no3]
    level_of: nitrate
  coq10-level:
    name: Blood CoQ10
    better: higher
    measures: [serum coq10, plasma coq10, coq10 level, coq10 concentration, coq10 status]
    level_of: coenzyme-q10
  omega-3-level:
    name: Blood omega-3
    better: higher
    measures: [omega 3 index, epa level, dha level, epa concentration, dha concentration,
      plasma epa, plasma dha, erythrocyte epa, erythrocyte n 3, erythrocyte dha, dha status,
      dha content, phospholipid dha, rbc dha, epa dha level]
    level_of: omega-3
  muscle-creatine:
    name: Muscle creatine
    better: higher
    measures: [muscle creatine, total creatine, phosphocreatine, pcr, creatine content, tcr]
    level_of: creatine
  muscle-carnosine:
    name: Muscle carnosine
    better: higher
    measures: [carnosine]
    level_of: beta-alanine
  blood-bicarbonate:
    name: Blood bicarbonate
    better: higher
    measures: [blood bicarbonate, serum bicarbonate, plasma bicarbonate, bicarbonate concentration,
      hco3, base excess]
    level_of: sodium-bicarbonate
  nad-level:
    name: NAD⁺ levels
    better: higher
    measures: [nad]
    level_of: nicotinamide-riboside

  # Mind and sleep
  sleep-latency:
    name: Time to fall asleep
    better: lower
    measures: [sleep latency, sleep onset latency, sleep onset, time to fall asleep, latency
        to sleep, latency to persistent sleep]
  sleep-quality:
    name: Sleep quality
    better: higher
    measures: [sleep quality, quality of sleep, sleep efficiency]
    reversed: [psqi, pittsburgh sleep quality index, insomnia severity, insomnia, isi, sleep
        disturbance, wake after sleep onset, awakenings, sleep problem, sleep disorder]
    vague: [sleep]
    symptom_of: [insomnia]
  sleep-duration:
    name: Time asleep
    better: higher
    measures: [sleep duration, total sleep, total sleep time, sleep time]
  anxiety:
    name: Felt anxiety
    better: lower
    measures: [anxiety, ham a, hama, stai, gad 7, anxiousness]
    symptom_of: [anxiety]
  stress:
    name: Felt stress
    better: lower
    measures: [perceived stress, pss, stress score, stress level, psychological stress, stress
        scale]
    vague: [stress]
    felt: true
  depression:
    name: Depressive symptoms
    better: lower
    measures: [depression, depressive, bdi, ham d, hamd, hdrs, hrsd, madrs, phq 9, epds]
    symptom_of: [depression]
  fatigue:
    name: Felt fatigue
    better: lower
    measures: [fatigue score, fatigue severity, perceived fatigue, mental fatigue, subjective
        fatigue, tiredness, fatigue scale, general fatigue, feelings of fatigue, physical fatigue]
    reversed: [vigor, vigour, vitality]
    vague: [fatigue]
    felt: true
  mood:
    name: Mood
    better: higher
    measures: [positive affect, positive mood, mood state, mood status]
    reversed: [mood disturbance, negative affect, negative mood]
    vague: [mood]
  alertness:
    name: Felt alertness
    better: higher
    measures: [alertness]
    reversed: [sleepiness, drowsiness]
  attention:
    name: Attention and reaction speed
    better: higher
    measures: [attention, vigilance, processing speed, psychomotor speed, reaction speed,
      target detection, rapid visual information processing]
    reversed: [reaction time, response time, lapses]
  memory:
    name: Memory
    better: higher
    measures: [memory, recall, verbal learning]
  cognition:
    name: Overall thinking skills
    better: higher
    measures: [cognition, cognitive function, cognitive functioning, cognitive performance,
      cognitive score, cognitive status, cognitive outcome, executive function, mmse, mini mental,
      moca, cognitive test, cognitive development, iq]
    reversed: [cognitive decline, adas cog, cognitive impairment]
  child-development:
    name: Child development
    better: higher
    measures: [bayley, neurodevelopment, motor development, psychomotor development,
      language development, developmental score, developmental outcome, mental development,
      developmental total score]
  dementia:
    name: Developing dementia
    better: lower
    measures: [dementia, alzheimer s disease, alzheimer disease]
    adequate_n: 2000
    not_in: [dementia]
  adhd-symptoms:
    name: ADHD symptoms
    better: lower
    measures: [adhd, hyperactivity, inattention, attention deficit]
    symptom_of: [adhd]
  autism-symptoms:
    name: Autism symptoms
    better: lower
    measures: [aberrant behavior checklist, social responsiveness scale,
      childhood autism rating scale]
    symptom_of: [autism]
    only_in: [autism]
  compulsions:
    name: Obsessive-compulsive symptoms
    better: lower
    measures: [y bocs, ybocs, yale brown]
    symptom_of: [ocd]
  mania:
    name: Mania
    better: lower
    measures: [ymrs, young mania rating scale, manic symptom]
  craving:
    name: Craving and withdrawal
    better: lower
    measures: [craving, withdrawal symptom]
    only_in: [addiction, smokers]
  delirium:
    name: Delirium
    better: lower
    measures: [delirium]
    adequate_n: 600
  seizures:
    name: Seizures
    better: lower
    measures: [seizure]
  tardive-dyskinesia:
    name: Tardive dyskinesia
    better: lower
    measures: [tardive dyskinesia, abnormal involuntary movement scale]
    symptom_of: [tardive-dyskinesia]
  stroke-recovery:
    name: Disability after a stroke
    better: lower
    measures: [nihss, modified rankin]
    reversed: [barthel index]
    only_in: [stroke]
  ms-disability:
    name: Disability in multiple sclerosis
    better: lower
    measures: [edss, expanded disability status scale]
    only_in: [multiple-sclerosis]
  ms-relapses:
    name: Relapses of multiple sclerosis
    better: lower
    measures: [relapse]
    only_in: [multiple-sclerosis]
  restless-legs:
    name: Restless legs
    better: lower
    measures: [restless legs, irls]
    symptom_of: [restless-legs]
  tinnitus:
    name: Tinnitus
    better: lower
    measures: [tinnitus]
    symptom_of: [tinnitus]
  smell:
    name: Sense of smell
    better: higher
    measures: [olfactory function, olfactory score, olfactory threshold, tdi score,
      smell identification]
  psychosis-symptoms:
    name: Symptoms of psychosis
    better: lower
    measures: [panss, negative symptom, positive symptom, psychotic symptom]
    symptom_of: [schizophrenia]
  parkinsons-symptoms:
    name: Parkinson's disease symptoms
    better: lower
    measures: [updrs, hoehn and yahr, unified parkinson s disease rating scale]
    symptom_of: [parkinsons-disease]
  quality-of-life:
    name: Quality of life
    better: higher
    measures: [quality of life, qol, hrqol, sf 36, well being, wellbeing]

  # Pain
  joint-pain:
    name: Joint pain
    better: lower
    measures: [joint pain, knee pain, womac, osteoarthritis index, lequesne, joint discomfort,
      arthralgia, knee discomfort, joint stiffness]
    reversed: [koos]
    symptom_of: [osteoarthritis, rheumatoid-arthritis, joint-pain]
  arthritis-activity:
    name: Activity of rheumatoid arthritis
    better: lower
    measures: [das28, das 28, swollen joint, tender joint, disease activity score]
    only_in: [rheumatoid-arthritis]
  fibromyalgia-impact:
    name: Fibromyalgia symptoms
    better: lower
    measures: [fibromyalgia impact questionnaire, fiq, fiqr, tender point]
    symptom_of: [fibromyalgia]
  painkiller-use:
    name: Use of painkillers
    better: lower
    measures: [opioid consumption, morphine consumption, analgesic consumption, analgesic use,
      rescue medication, analgesic requirement]
  lupus-activity:
    name: Activity of lupus
    better: lower
    measures: [sledai]
    symptom_of: [lupus]
    only_in: [lupus]
  neuropathy:
    name: Nerve damage symptoms
    better: lower
    measures: [neuropathy, neuropathic symptom, toronto clinical scoring system]
  pain:
    name: Pain, other than of joints
    better: lower
    measures: [back pain, neuropathic pain, pelvic pain, mastalgia, breast pain,
      postoperative pain, brief pain inventory, pain visual analog scale]
    vague: [pain]
    felt: true
  migraine:
    name: Migraine and headache
    better: lower
    measures: [migraine, headache frequency, headache days, attack frequency, headache severity,
      midas]
    symptom_of: [migraine]
  muscle-cramps:
    name: Muscle cramps
    better: lower
    measures: [leg cramp, muscle cramp, cramp frequency]
  period-symptoms:
    name: Period pain and premenstrual symptoms
    better: lower
    measures: [dysmenorrhea, dysmenorrhoea, menstrual pain, premenstrual, pms, menstrual distress]
    symptom_of: [period-problems]

  # Infection and breathing
  colds:
    name: Catching colds and other airway infections
    better: lower
    measures: [respiratory infection, respiratory tract infection, respiratory tract symptom,
      respiratory illness, urti, incidence of colds, number of colds, cold episode, cold incidence,
      incidence of the common cold, common cold incidence, influenza, incidence of pneumonia]
    vague: [common cold, colds]
    adequate_n: 2000
  cold-duration:
    name: Duration and severity of colds
    better: lower
    measures: [cold duration, duration of cold, duration of the cold, duration of common cold,
      duration of the common cold, cold symptom, cold severity]
    symptom_of: [common-cold]
  flu-recovery:
    name: Duration and severity of flu
    better: lower
    symptom_of: [influenza]
    only_in: [influenza]
  urinary-infections:
    name: Urinary tract infections
    better: lower
    measures: [urinary tract infection, uti, bacteriuria, cystitis]
    adequate_n: 600
  pneumonia-recovery:
    name: Time to recover from pneumonia
    better: lower
    measures: [duration of pneumonia, duration of severe pneumonia, treatment failure]
    symptom_of: [pneumonia]
    only_in: [pneumonia]
  covid-recovery:
    name: Symptoms of COVID-19
    better: lower
    symptom_of: [covid, long-covid]
    only_in: [covid, long-covid]
  malaria:
    name: Malaria
    better: lower
    measures: [malaria, parasitemia, parasitaemia]
    adequate_n: 2000
  cd4-count:
    name: CD4 count
    better: higher
    measures: [cd4, cd4 count, cd4 t cell, cd4 cell]
    only_in: [hiv]
  asthma:
    name: Asthma attacks and wheeze
    better: lower
    measures: [asthma exacerbation, asthma attack, wheezing, wheeze, asthma symptom]
    reversed: [asthma control]
    symptom_of: [asthma]
  hay-fever:
    name: Hay fever symptoms
    better: lower
    measures: [nasal symptom, tnss]
    symptom_of: [allergic-rhinitis]
  lung-function:
    name: Lung function
    better: higher
    measures: [fev1, lung function, pulmonary function, forced expiratory volume, forced vital
        capacity, peak expiratory flow]
  infections:
    name: Infections of any kind
    better: lower
    measures: [number of infections, risk of infection, infection rate, incidence of infection,
      infectious complication]
    adequate_n: 2000
    not_in: [h-pylori]
  sepsis:
    name: Sepsis
    better: lower
    measures: [sepsis]
    adequate_n: 2000
    not_in: [critical-illness]
  viral-response:
    name: Clearing hepatitis C
    better: higher
    measures: [sustained virologic response, sustained virological response,
      sustained viral response, svr]
    only_in: [hepatitis]
  viral-load:
    name: Viral load
    better: lower
    measures: [viral load]
    only_in: [hiv, covid, hepatitis]
  tuberculosis-clearance:
    name: Clearing tuberculosis
    better: higher
    measures: [sputum conversion, culture conversion, smear conversion]
    timed: true
    only_in: [tuberculosis]
  hospital-admission:
    name: Admission to hospital
    better: lower
    measures: [hospital admission, readmission, rehospitalization, hospitalization rate,
      risk of hospitalization]
    adequate_n: 2000
  transfusion:
    name: Need for a transfusion
    better: lower
    measures: [transfusion]
    adequate_n: 600
  hospital-stay:
    name: Length of hospital stay
    better: lower
    measures: [hospital stay, length of stay, duration of hospitalization, duration of hospitalisation,
      icu stay, length of hospitalization]

  # Gut
  antibiotic-diarrhoea:
    name: Diarrhoea from antibiotics
    better: lower
    measures: [antibiotic associated diarrhea, antibiotic associated diarrhoea, aad, difficile
        associated diarrhea, difficile associated diarrhoea]
    adequate_n: 600
    symptom_of: [antibiotic-treatment]
  diarrhoea:
    name: Diarrhoea
    better: lower
    vague: [diarrhea, diarrhoea, diarrheal, diarrhoeal]
    symptom_of: [diarrhoea]
    measures: [stool output]
  constipation:
    name: Constipation
    better: lower
    measures: [constipation, straining]
    reversed: [bowel movement, defecation frequency, bowel frequency]
    symptom_of: [constipation]
  bowel-symptoms:
    name: Irritable bowel symptoms
    better: lower
    measures: [ibs, ibs sss, irritable bowel, abdominal pain, bloating]
    symptom_of: [irritable-bowel]
  colitis-activity:
    name: Activity of inflammatory bowel disease
    better: lower
    measures: [calprotectin, colitis activity index, sccai, mayo score, cdai]
    reversed: [clinical remission]
    symptom_of: [inflammatory-bowel-disease]
    only_in: [inflammatory-bowel-disease]
  h-pylori-eradication:
    name: Clearing Helicobacter pylori
    better: higher
    measures: [eradication]
    reversed: [h pylori infection]
    adequate_n: 600
    only_in: [h-pylori]
  gut-permeability:
    name: Gut permeability
    better: lower
    measures: [intestinal permeability, gut permeability, zonulin, lactulose excretion]
  gut-diversity:
    name: Diversity of gut bacteria
    better: higher
    measures: [alpha diversity, α diversity, shannon index, shannon diversity,
      microbial diversity, bacterial diversity, microbiota diversity]
  necrotising-enterocolitis:
    name: Necrotising enterocolitis
    better: lower
    measures: [necrotizing enterocolitis, necrotising enterocolitis]
    adequate_n: 2000
  newborn-jaundice:
    name: Newborn jaundice
    better: lower
    measures: [bilirubin, phototherapy duration, duration of phototherapy]
    only_in: [neonatal-jaundice]
  short-chain-fatty-acids:
    name: Short-chain fatty acids in the gut
    better: higher
    measures: [short chain fatty acid, scfa, fecal butyrate, faecal butyrate]
  colic:
    name: Crying in colic
    better: lower
    measures: [crying]
    symptom_of: [colic]
    only_in: [colic]
  indigestion:
    name: Indigestion and heartburn
    better: lower
    measures: [dyspepsia, dyspeptic symptom, heartburn]
    symptom_of: [dyspepsia]
    only_in: [dyspepsia]
  bifidobacteria:
    name: Bifidobacteria in the gut
    better: higher
    measures: [bifidobacteria, bifidobacterium]
  mouth-sores:
    name: Mouth sores from cancer treatment
    better: lower
    measures: [mucositis, stomatitis]
  nausea:
    name: Nausea and vomiting
    better: lower
    measures: [nausea, vomiting]
  gum-health:
    name: Gum disease
    better: lower
    measures: [probing depth, pocket depth, bleeding on probing, gingival index, plaque index,
      gingival inflammation, gingivitis]
    symptom_of: [gum-disease]

  # Pregnancy, sex and menopause
  neural-tube-defects:
    name: Neural tube defects
    better: lower
    measures: [neural tube defect, ntd, spina bifida, anencephaly]
    adequate_n: 2000
  birth-defects:
    name: Birth defects of any kind
    better: lower
    measures: [birth defect, congenital anomaly, congenital anomalies, congenital abnormalities,
      congenital malformation, total anomalies, congenital abnormality]
    adequate_n: 2000
  labour-onset:
    name: Readiness for labour
    better: higher
    measures: [bishop score, cervical ripening]
    reversed: [labor induction, labour induction]
    only_in: [pregnancy]
  pre-eclampsia:
    name: Pre-eclampsia
    better: lower
    measures: [preeclampsia, pre eclampsia]
    adequate_n: 2000
  preterm-birth:
    name: Preterm birth
    better: lower
    measures: [preterm birth, preterm delivery, premature birth, preterm labor, preterm labour]
    adequate_n: 2000
  gestational-diabetes:
    name: Gestational diabetes
    better: lower
    measures: [gestational diabetes, gdm]
    adequate_n: 2000
    not_in: [gestational-diabetes]
  birth-weight:
    name: Birth weight
    better: higher
    measures: [birth weight, birthweight]
    reversed: [low birth weight, low birthweight, small for gestational age]
  egg-quality:
    name: Eggs and embryos in fertility treatment
    better: higher
    measures: [oocytes retrieved, number of oocytes, mature oocytes, mii oocytes,
      fertilization rate, embryo quality, oocyte quality]
  pregnancy-length:
    name: Length of pregnancy
    better: higher
    measures: [gestational age at birth, gestational age at delivery, length of gestation,
      duration of gestation, gestation length, gestational length, gestation duration]
    only_in: [pregnancy]
  stillbirth:
    name: Miscarriage and stillbirth
    better: lower
    measures: [stillbirth, miscarriage, fetal loss, pregnancy loss, spontaneous abortion]
    adequate_n: 2000
  pregnancy-rate:
    name: Becoming pregnant
    better: higher
    measures: [pregnancy rate, clinical pregnancy, live birth]
    adequate_n: 600
  sperm-quality:
    name: Sperm quality
    better: higher
    measures: [sperm, semen quality, semen parameter, total motility, progressive motility]
  sexual-function:
    name: Sexual function
    better: higher
    measures: [sexual function, erectile function, iief, fsfi, libido, sexual desire, sexual
        drive, sexual satisfaction]
    reversed: [sexual dysfunction, erectile dysfunction]
  menopause-symptoms:
    name: Menopause symptoms
    better: lower
    measures: [hot flash, hot flashes, hot flush, hot flushes, menopausal symptom, menopause
        symptom, vasomotor symptom, kupperman, menopause rating scale, climacteric symptom,
      night sweats]
  prostate-symptoms:
    name: Urinary symptoms of an enlarged prostate
    better: lower
    measures: [ipss, prostate symptom score, lower urinary tract symptom, luts, nocturia, auasi]
    reversed: [urinary flow, qmax]
    symptom_of: [enlarged-prostate]

  # Cancer and eyes
  cancer:
    name: Developing any cancer
    better: lower
    measures: [cancer incidence, incidence of cancer, total cancer, invasive cancer, cancer
        risk, cancer of any type, incident cancer, risk of cancer]
    meaningful_rr: 0.85
    adequate_n: 2000
    not_in: [cancer]
  prostate-cancer:
    name: Prostate cancer
    better: lower
    measures: [prostate cancer, prostate cancer incidence, prostate cancer risk]
    adequate_n: 2000
    not_in: [cancer]
  psa:
    name: Prostate-specific antigen
    better: lower
    measures: [prostate specific antigen, psa]
  breast-density:
    name: Breast density
    better: lower
    measures: [mammographic density, breast density]
  bowel-polyps:
    name: Bowel polyps
    better: lower
    measures: [adenoma]
    adequate_n: 2000
  skin-cancer:
    name: Skin cancer
    better: lower
    measures: [skin cancer, basal cell carcinoma]
    adequate_n: 2000
    not_in: [cancer]
  lung-cancer:
    name: Lung cancer
    better: lower
    measures: [lung cancer, lung cancer incidence, lung cancer risk]
    adequate_n: 2000
    not_in: [cancer]
  cataract:
    name: Cataract
    better: lower
    measures: [cataract]
    adequate_n: 2000
  dry-eye:
    name: Dry eye
    better: lower
    measures: [osdi, ocular surface disease index]
    reversed: [tear break up time, tear breakup time, schirmer]
    symptom_of: [dry-eye]
  macular-pigment:
    name: Macular pigment
    better: higher
    measures: [macular pigment, mpod]
  vision:
    name: Vision
    better: higher
    measures: [contrast sensitivity, visual function, visual performance]

  # Harms
  adverse-events:
    name: Side effects
    better: lower
    measures: [adverse event, adverse effect, side effect, adverse reaction,
      adverse drug reaction, gastrointestinal discomfort, gastrointestinal distress, gi distress,
      gi discomfort, bleeding event, major bleeding, perioperative bleeding, hypercalcemic,
      hypercalcemia, hypercalcaemia, hypercalciuria, kidney stone, gastrointestinal upset,
      gi upset]
    adequate_n: 2000
    adverse_event: true

not_outcomes: [cvd risk, cardiovascular risk, cardiovascular disease risk,
  cardiovascular event risk, cardiovascular events risk, ldl size, hdl size,
  fatigue resistance index, time to peak power, time to peak torque, ventricular systolic,
  ventricular diastolic, end systolic, end diastolic, alloreactive memory, immune memory,
  stroke quality, stroke performance, stroke velocity, stroke count, jump start, stroke volume,
  stroke rate, stroke length, stroke frequency, muscle fatigue, neuromuscular fatigue,
  peripheral fatigue, central fatigue, strength training, endurance training, endurance exercise,
  bone strength, cell death, heat stress, shear stress, insulin like growth factor,
  molecular weight, dry weight, stool weight, fecal weight, gestational weight gain,
  glucose uptake, glucose oxidation, glucose transporter, ldl particle,
  very low density lipoprotein, very low density lipoprotein cholesterol, vldl cholesterol,
  vldl tg, hdl ratio, hdl c ratio, hdl cholesterol ratio, cholesterol absorption,
  cholesterol synthesis, cholesterol efflux, cortisol ratio, pain threshold, pain tolerance,
  diastolic function, systolic function, memory t cell, memory b cell, dietary recall, homa β,
  homa b, homa beta, insulin secretion, sleep deprivation, sleep restriction, rem sleep,
  slow wave sleep, sleep stage, mda mb, progression free survival, disease free survival,
  urinary magnesium, body mass loss, dihydroxyvitamin d, st depression, st segment depression,
  bending strength, twitch torque, twitch force, stimulation strength, reactive strength,
  braking force, vldl triglyceride, iron binding, serum iron binding,
  serum insulin like growth factor, oxidized glutathione, mental health symptom,
  respiratory depression, time to reach, wake time, blood velocity, flow velocity,
  conduction velocity, food recall, evoked torque, markers of stress, stress marker,
  number of sprints, energy fatigue, extrapyramidal symptom, cold stress]
