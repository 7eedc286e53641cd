# Who was studied. `names` are the words that papers and readers use.
# Nutrient status is also read from each ingredient's `deficiency` phrases.
groups:
  adults:
    name: Generally healthy adults
    names: [healthy adults, healthy, adult, general, default, athletes, young adults]
  older-adults:
    name: Older adults
    names: [older, elderly, elders, seniors, geriatric, senior citizens, nursing home, frail,
      aging adults, ageing adults, older people]
  children:
    name: Children
    names: [child, infants, infant, infancy, toddlers, adolescents, adolescent, schoolchildren,
      schoolgirls, postmenarchal, pupils, preschoolers, preschool, boys, girls, pediatric,
      paediatric, neonates, neonatal, newborns, teenagers, teenage, childhood]
  women:
    name: Women
    names: [woman, female, females, girls, postmenopausal, premenopausal, menopausal, perimenopausal,
      mothers]
  men:
    name: Men
    names: [man, male, males, boys]
  deficient:
    name: Deficient
    names: [deficiency, insufficient, depleted]
  replete:
    name: Not deficient
    names: [sufficient, nondeficient, non-deficient]
  pregnancy:
    name: Pregnancy
    names: [pregnant, antenatal, prenatal, periconceptional, maternal]

# Trials in different conditions are never pooled. An illness that is not listed here keeps its
# trial out of every score.
conditions:
  overweight:
    name: Overweight or obesity
    names: [overweight, obese, obesity, adiposity excess]
    background: true
  smokers:
    name: Smokers
    names: [smokers, asbestos workers]
    background: true
  high-cholesterol:
    name: High blood fats
    names: [hypercholesterolemia, hypercholesterolaemia, hypercholesterolemic, hypercholesterolaemic,
      hyperlipidemia, hyperlipidaemia, hyperlipidemic, hyperlipidaemic, dyslipidemia, dyslipidaemia,
      dyslipidemic, hypertriglyceridemia, hypertriglyceridaemia, hypertriglyceridemic, elevated
        cholesterol, elevated triglycerides, high triglyceride, elevated serum triglyceride,
      elevated triglyceride, raised cholesterol, high cholesterol, elevated ldl, statin treated]
    background: true
  hypertension:
    name: High blood pressure
    names: [hypertension, hypertensive, hypertensives, prehypertension, prehypertensive, high
        blood pressure, elevated blood pressure]
    background: true
  metabolic-syndrome:
    name: Metabolic syndrome
    names: [metabolic syndrome]
  prediabetes:
    name: Prediabetes
    names: [prediabetes, prediabetic, pre-diabetes, pre-diabetic, impaired glucose tolerance,
      impaired fasting glucose, insulin resistant]
  type-2-diabetes:
    name: Type 2 diabetes
    names: [type 2 diabetes, type 2 diabetic, type ii diabetes, type ii diabetic, t2dm, t2d,
      diabetes, diabetic, diabetics, niddm, non-insulin-dependent diabetes]
    preventable: true
  type-1-diabetes:
    name: Type 1 diabetes
    names: [type 1 diabetes, type 1 diabetic, t1dm, type i diabetes, insulin-dependent diabetes]
  diabetic-complications:
    name: Diabetes with nerve, kidney or foot damage
    names: [diabetic neuropathy, diabetic nephropathy, diabetic foot, diabetic polyneuropathy,
      diabetic peripheral neuropathy, diabetic kidney disease, diabetic retinopathy,
      diabetic sensorimotor polyneuropathy, diabetic macular]
  gestational-diabetes:
    name: Gestational diabetes
    names: [gestational diabetes, gdm]
    preventable: true
    implies: pregnancy
  heart-disease:
    name: Coronary heart disease
    names: [coronary artery disease, coronary heart disease, myocardial infarction,
      acute coronary syndrome, angina, cardiovascular disease, ischemic heart disease,
      ischaemic heart disease, coronary disease, high cardiovascular risk,
      percutaneous coronary intervention, stable angina]
    preventable: true
  heart-failure:
    name: Heart failure
    names: [heart failure, cardiomyopathy]
    preventable: true
  atrial-fibrillation:
    name: Atrial fibrillation
    names: [atrial fibrillation]
    preventable: true
  peripheral-artery-disease:
    name: Peripheral artery disease
    names: [peripheral artery disease, peripheral arterial disease, claudication]
  stroke:
    name: Stroke
    names: [stroke]
    preventable: true
  kidney-disease:
    name: Chronic kidney disease
    names: [chronic kidney disease, ckd, renal failure, renal insufficiency, kidney disease,
      renal disease]
  dialysis:
    name: On dialysis
    names: [hemodialysis, haemodialysis, dialysis, end-stage renal disease, end-stage kidney
        disease]
  fatty-liver:
    name: Fatty liver disease
    names: [fatty liver, nafld, masld, mash, nash, mafld, steatohepatitis, steatotic liver disease]
  cirrhosis:
    name: Cirrhosis
    names: [cirrhosis, cirrhotic, hepatic encephalopathy]
  hepatitis:
    name: Viral hepatitis
    names: [chronic hepatitis, hepatitis c, hepatitis b]
  pcos:
    name: Polycystic ovary syndrome
    names: [polycystic ovary, polycystic ovarian, pcos]
    implies: women
  period-problems:
    name: Painful periods or premenstrual syndrome
    names: [menstrual pain, dysmenorrhea, dysmenorrhoea, premenstrual syndrome, premenstrual
        dysphoric]
    implies: women
  endometriosis:
    name: Endometriosis
    names: [endometriosis]
    implies: women
  breast-pain:
    name: Breast pain
    names: [mastalgia]
    implies: women
  infertility:
    name: Infertility
    names: [infertility, infertile, subfertile, asthenozoospermia, oligozoospermia, oligoasthenoteratozoospermia,
      in vitro fertilization, ivf]
  sexual-dysfunction:
    name: Sexual dysfunction
    names: [erectile dysfunction, sexual dysfunction, hypoactive sexual desire]
  enlarged-prostate:
    name: Enlarged prostate
    names: [prostatic hyperplasia, bph, lower urinary tract symptoms]
    implies: men
  urinary-infections:
    name: Recurrent urinary infections
    names: [recurrent urinary tract infection, recurrent urinary tract infections, recurrent
        uti, recurrent utis]
  thyroid-disease:
    name: Thyroid disease
    names: [hypothyroidism, hypothyroid, thyroiditis, hashimoto, graves, hyperthyroidism]
  osteoarthritis:
    name: Osteoarthritis
    names: [osteoarthritis, osteoarthritic, knee oa, gonarthrosis]
  rheumatoid-arthritis:
    name: Rheumatoid arthritis
    names: [rheumatoid arthritis]
  lupus:
    name: Lupus
    names: [lupus]
  osteoporosis:
    name: Osteoporosis or low bone mass
    names: [osteoporosis, osteoporotic, osteopenia, osteopenic, low bone mass]
    preventable: true
  sarcopenia:
    name: Sarcopenia
    names: [sarcopenia, sarcopenic]
    preventable: true
  fibromyalgia:
    name: Fibromyalgia
    names: [fibromyalgia]
  back-pain:
    name: Back pain
    names: [back pain]
  migraine:
    name: Migraine
    names: [migraine, migraineurs, migraines]
  mecfs:
    name: ME/CFS
    names: [chronic fatigue syndrome, myalgic encephalomyelitis, me/cfs]
  long-covid:
    name: Long COVID
    names: [long covid, post-covid, post-acute sequelae, post-acute covid]
  covid:
    name: COVID-19
    names: [covid, sars-cov-2, coronavirus disease]
    preventable: true
  common-cold:
    name: People with a cold
    names: [common cold, cold symptoms, colds, upper respiratory tract infection, upper respiratory
        infection]
    preventable: true
  pneumonia:
    name: Pneumonia
    names: [pneumonia, lower respiratory tract infection, lower respiratory infection, bronchiolitis]
    preventable: true
  tuberculosis:
    name: Tuberculosis
    names: [tuberculosis]
    preventable: true
  hiv:
    name: HIV
    names: [hiv, human immunodeficiency virus]
  malaria:
    name: Malaria
    names: [malaria]
    preventable: true
  asthma:
    name: Asthma
    names: [asthma, asthmatic, asthmatics]
    preventable: true
  copd:
    name: COPD
    names: [copd, chronic obstructive pulmonary disease]
  cystic-fibrosis:
    name: Cystic fibrosis
    names: [cystic fibrosis]
  allergic-rhinitis:
    name: Hay fever
    names: [allergic rhinitis, hay fever]
  eczema:
    name: Eczema
    names: [atopic dermatitis, eczema]
    preventable: true
  psoriasis:
    name: Psoriasis
    names: [psoriasis]
  acne:
    name: Acne
    names: [acne]
  gum-disease:
    name: Gum disease
    names: [periodontitis, gingivitis, periodontal disease]
  irritable-bowel:
    name: Irritable bowel syndrome
    names: [irritable bowel, ibs]
  inflammatory-bowel-disease:
    name: Inflammatory bowel disease
    names: [ulcerative colitis, crohn, inflammatory bowel disease]
  constipation:
    name: Constipation
    names: [constipation, constipated]
    preventable: true
  diarrhoea:
    name: Acute diarrhoea
    names: [dehydrating diarrhoea, dehydrating diarrhea, with diarrhea, with diarrhoea, acute
        diarrhea, acute diarrhoea, gastroenteritis, persistent diarrhea, persistent diarrhoea,
      watery diarrhea, watery diarrhoea, cholera]
    preventable: true
  antibiotic-treatment:
    name: Taking antibiotics
    names: [antibiotic-associated, receiving antibiotics, taking antibiotics, prescribed antibiotics,
      treated with antibiotics]
  h-pylori:
    name: Helicobacter pylori infection
    names: [helicobacter pylori, h. pylori]
  depression:
    name: Depression
    names: [with depressive symptoms, moderate depressive, major depressive, major depression,
      depressive disorder, depression, depressed, mdd, mild to moderate depressive,
      subthreshold depression]
    preventable: true
  anxiety:
    name: Anxiety disorder
    names: [with anxiety, anxious, anxiety disorder, anxiety disorders, generalized anxiety,
      generalised anxiety]
  insomnia:
    name: Insomnia
    names: [insomnia, insomniacs, sleep disorder, sleep disorders, delayed sleep phase]
    preventable: true
  bipolar-disorder:
    name: Bipolar disorder
    names: [bipolar]
  schizophrenia:
    name: Schizophrenia or psychosis
    names: [schizophrenia, psychosis, schizophrenic]
  adhd:
    name: ADHD
    names: [adhd, attention deficit]
  autism:
    name: Autism
    names: [autism, autistic]
  addiction:
    name: Alcohol or drug dependence
    names: [alcohol dependence, alcohol use disorder, alcoholics, cocaine dependence, methadone,
      opioid use disorder, cocaine use disorder, cannabis use disorder, opiates withdrawal,
      opioid dependence, methamphetamine, alcoholism, alcohol dependent]
  cognitive-impairment:
    name: Mild cognitive impairment
    names: [mild cognitive impairment, mci, mild cognitive dysfunction]
    preventable: true
  dementia:
    name: Dementia
    names: [dementia, alzheimer]
    preventable: true
  parkinsons-disease:
    name: Parkinson's disease
    names: [parkinson, parkinsons, parkinsonian]
  huntingtons-disease:
    name: Huntington's disease
    names: [huntington]
  als:
    name: Motor neurone disease
    names: [amyotrophic lateral sclerosis, motor neuron disease]
  multiple-sclerosis:
    name: Multiple sclerosis
    names: [multiple sclerosis]
  muscle-disease:
    name: Muscular dystrophy or myopathy
    names: [muscular dystrophy, muscular dystrophies, myotonic dystrophy, myopathy, myopathies,
      myositis, dermatomyositis, mcardle, mitochondrial cytopathies]
  epilepsy:
    name: Epilepsy
    names: [epilepsy, epileptic]
  brain-injury:
    name: Brain injury
    names: [brain injury, head injury, concussion, postconcussional, post-concussion, tbi]
  spinal-cord-injury:
    name: Spinal cord injury
    names: [spinal cord injury, spinal cord injuries, tetraplegia, paraplegia]
  macular-degeneration:
    name: Macular degeneration
    names: [macular degeneration, age-related maculopathy, amd]
    preventable: true
  dry-eye:
    name: Dry eye
    names: [dry eye]
  glaucoma:
    name: Glaucoma
    names: [glaucoma]
  cancer:
    name: Cancer
    names: [cancer, carcinoma, chemotherapy, radiotherapy, leukemia, leukaemia, lymphoma, myeloma,
      tumors, tumours, melanoma, malignancies, chemoradiotherapy]
    preventable: true
  thalassaemia:
    name: Thalassaemia
    names: [thalassemia, thalassaemia, thalassemic]
  sickle-cell-disease:
    name: Sickle cell disease
    names: [sickle cell]
  malnutrition:
    name: Malnutrition
    names: [malnourished, malnutrition, undernourished, stunted]
    background: true
  preterm:
    name: Born early or small
    names: [prematurity, preterm infants, premature infants, preterm neonates, very low birth
        weight, low birth weight infants, very preterm, extremely preterm, born preterm]
    implies: children
  critical-illness:
    name: Critical illness
    names: [critically ill, intensive care, icu, sepsis, septic, mechanically ventilated, burn
        patients, critical illness]
  breastfeeding:
    name: Breastfeeding
    names: [lactating, breastfeeding mothers, breastfeeding women, during lactation,
      postpartum women, lactation period]
    implies: women
  colorectal-adenoma:
    name: Past bowel polyps
    names: [colorectal adenoma, colorectal adenomas, colorectal polyps]
    preventable: true
  hyperparathyroidism:
    name: Overactive parathyroid
    names: [primary hyperparathyroidism]
  neuropathy:
    name: Nerve damage
    names: [peripheral neuropathy, neuropathic pain, carpal tunnel syndrome,
      alcoholic polyneuropathy]
    preventable: true
  dyspepsia:
    name: Indigestion or reflux
    names: [dyspepsia, reflux disease, gerd]
  ocd:
    name: Obsessive-compulsive disorder
    names: [obsessive-compulsive]
  hyperuricaemia:
    name: Gout or high uric acid
    names: [gout, hyperuricemia, hyperuricaemia]
  urticaria:
    name: Chronic hives
    names: [urticaria]
  pre-eclampsia:
    name: Pre-eclampsia
    names: [preeclampsia, pre-eclampsia]
    preventable: true
    implies: pregnancy
  anticoagulated:
    name: Taking warfarin
    names: [anticoagulation therapy, on warfarin, taking warfarin, receiving warfarin,
      anticoagulated, anticoagulant stability, stability of anticoagulation, response to warfarin]
  rickets:
    name: Rickets
    names: [rickets]
    preventable: true
    implies: children
  colic:
    name: Infant colic
    names: [colic]
    preventable: true
    implies: children
  kidney-stones:
    name: Kidney stones
    names: [stone formers, nephrolithiasis, urolithiasis]
  tinnitus:
    name: Tinnitus
    names: [tinnitus]
  menopause:
    name: Menopause symptoms
    names: [menopausal symptoms, menopause symptoms, postmenopausal symptoms, hot flashes,
      hot flushes, climacteric, vasomotor symptoms, menopausal complaints, postmenopause symptoms]
    background: true
    implies: women
  muscle-cramps:
    name: Night cramps
    names: [leg cramps, muscle cramps]
    background: true
  influenza:
    name: Influenza
    names: [influenza]
    preventable: true
  restless-legs:
    name: Restless legs
    names: [restless legs]
  sleep-apnoea:
    name: Sleep apnoea
    names: [sleep apnea, sleep apnoea, obstructive sleep]
  chronic-pain:
    name: Chronic pain
    names: [chronic pain]
  joint-pain:
    name: Joint pain without a diagnosis
    names: [knee pain, joint pain, joint discomfort, knee discomfort]
    background: true
  fracture:
    name: After a fracture
    names: [hip fracture, femoral fracture, radius fracture, low-trauma fractures, bone fracture,
      long bone fracture]
    preventable: true
  tardive-dyskinesia:
    name: Tardive dyskinesia
    names: [tardive dyskinesia]
  psychosis-risk:
    name: At high risk of psychosis
    names: [ultra-high risk, clinical high risk, at risk mental state]
  ptsd:
    name: Post-traumatic stress disorder
    names: [posttraumatic stress disorder, post-traumatic stress disorder, ptsd]
  eating-disorder:
    name: Eating disorder
    names: [anorexia nervosa, bulimia, binge eating]
  gambling-disorder:
    name: Gambling disorder
    names: [gambling disorder, pathological gambling]
  hair-pulling:
    name: Hair pulling or skin picking
    names: [trichotillomania, skin picking, excoriation disorder]
  tic-disorder:
    name: Tic disorder
    names: [tourette, tic disorder]
  intellectual-disability:
    name: Intellectual disability
    names: [intellectual disability, intellectual disabilities, intellectual deficits,
      down syndrome]
  fetal-alcohol:
    name: Exposed to alcohol before birth
    names: [fetal alcohol, prenatal alcohol exposure]
  cerebral-palsy:
    name: Cerebral palsy
    names: [cerebral palsy]
  febrile-seizures:
    name: Febrile seizures
    names: [febrile seizure, febrile convulsion]
  ataxia:
    name: Ataxia
    names: [ataxia]
  post-polio:
    name: Post-polio syndrome
    names: [post-polio, postpolio]
  tremor:
    name: Essential tremor
    names: [essential tremor]
  smell-loss:
    name: Loss of smell
    names: [olfactory dysfunction, anosmia, olfactory loss, hyposmia]
  hearing-loss:
    name: Hearing loss
    names: [hearing loss]
    preventable: true
  vertigo:
    name: Vertigo
    names: [vertigo]
  tension-headache:
    name: Tension headache
    names: [tension-type headache, tension headache]
  poor-sleep:
    name: Poor sleep
    names: [poor sleepers, poor sleep, sleep disturbance, sleep complaints, sleep problems,
      sleep difficulties, non-restorative sleep]
    background: true
    preventable: true
  tendinopathy:
    name: Tendon injury
    names: [tendinopathy, tendinitis, epicondylitis]
  spondyloarthritis:
    name: Ankylosing spondylitis or psoriatic arthritis
    names: [ankylosing spondylitis, spondyloarthritis, psoriatic arthritis]
  sjogren:
    name: Sjögren's syndrome
    names: [sjogren, sjögren]
  systemic-sclerosis:
    name: Systemic sclerosis
    names: [systemic sclerosis, scleroderma]
  vitiligo:
    name: Vitiligo
    names: [vitiligo]
  hair-loss:
    name: Hair loss
    names: [alopecia]
  melasma:
    name: Melasma
    names: [melasma]
  pressure-ulcers:
    name: Pressure or leg ulcers
    names: [pressure ulcer, pressure injury, pressure injuries, venous leg ulcer, venous ulcer]
    preventable: true
  burns:
    name: Burns
    names: [burn injury, burn injuries, severe burns, burned]
  lichen-planus:
    name: Lichen planus
    names: [lichen planus]
  mouth-ulcers:
    name: Recurrent mouth ulcers
    names: [aphthous]
  oral-fibrosis:
    name: Oral submucous fibrosis
    names: [submucous fibrosis]
  burning-mouth:
    name: Burning mouth syndrome
    names: [burning mouth]
  dry-mouth:
    name: Dry mouth
    names: [xerostomia]
  coeliac-disease:
    name: Coeliac disease
    names: [celiac, coeliac]
  lactose-intolerance:
    name: Lactose intolerance
    names: [lactose intolerance, lactose intolerant]
  food-allergy:
    name: Food allergy
    names: [milk allergy, peanut allergy, food allergy, milk-allergic]
    preventable: true
  pancreatitis:
    name: Pancreatitis
    names: [pancreatitis]
    preventable: true
  short-bowel:
    name: Short bowel syndrome
    names: [short bowel]
  functional-abdominal-pain:
    name: Functional abdominal pain
    names: [functional abdominal pain]
  diverticular-disease:
    name: Diverticular disease
    names: [diverticular disease, diverticulitis]
  alcoholic-liver-disease:
    name: Alcoholic liver disease
    names: [alcoholic liver disease, alcoholic hepatitis, alcohol-induced liver injury]
  dysentery:
    name: Dysentery
    names: [shigellosis]
  measles:
    name: Measles
    names: [measles]
    preventable: true
  bacterial-vaginosis:
    name: Bacterial vaginosis
    names: [bacterial vaginosis]
    preventable: true
    implies: women
  uterine-fibroids:
    name: Uterine fibroids
    names: [uterine fibroid, leiomyoma]
    implies: women
  recurrent-miscarriage:
    name: Recurrent miscarriage
    names: [recurrent miscarriage, recurrent pregnancy loss, recurrent spontaneous abortion]
  low-ovarian-reserve:
    name: Low ovarian reserve
    names: [diminished ovarian reserve, poor ovarian response, poor ovarian responders,
      ovarian insufficiency]
    implies: women
  overactive-bladder:
    name: Overactive bladder or incontinence
    names: [overactive bladder, urinary incontinence]
  prostatitis:
    name: Prostatitis
    names: [prostatitis]
    implies: men
  adrenal-insufficiency:
    name: Adrenal or pituitary insufficiency
    names: [adrenal insufficiency, addison, hypopituitarism, sheehan]
  hypoparathyroidism:
    name: Underactive parathyroid
    names: [hypoparathyroidism]
    preventable: true
  venous-insufficiency:
    name: Venous insufficiency
    names: [venous insufficiency, varicose veins]
  lung-fibrosis:
    name: Lung fibrosis
    names: [pulmonary fibrosis, interstitial lung disease]
  bronchiectasis:
    name: Bronchiectasis
    names: [bronchiectasis]
  sinusitis:
    name: Sinusitis
    names: [sinusitis, rhinosinusitis]
  retinitis-pigmentosa:
    name: Retinitis pigmentosa
    names: [retinitis pigmentosa]
  neonatal-jaundice:
    name: Newborn jaundice
    names: [neonatal jaundice, neonatal hyperbilirubinemia]
    implies: children
  phenylketonuria:
    name: Phenylketonuria
    names: [phenylketonuria]
  blood-donors:
    name: Blood donors
    names: [blood donors]
    background: true
  transplant:
    name: After a transplant
    names: [transplant, transplantation]
  bariatric-surgery:
    name: After weight-loss surgery
    names: [bariatric, gastric bypass, sleeve gastrectomy]
  surgery:
    name: Having surgery
    names: [surgery, surgical, postoperative, arthroplasty, thyroidectomy, cabg, bypass grafting,
      preoperative, perioperative, hysterectomy, ligament reconstruction]
    background: true

not_conditions: [non-diabetic, nondiabetic, non-obese, non-smokers, without diabetes, non-dialysis,
  stroke volume, stroke rate, heat stroke, non-surgical, hiv-negative, hiv-uninfected, non-depressed,
  depression scale, depression inventory, depression anxiety, anxiety and depression, insomnia
    severity index, covid-19 pandemic, covid-19 lockdown, pulmonary hypertension, portal hypertension,
  non-alcoholic beer, american diabetes association, non-hypertensive]
