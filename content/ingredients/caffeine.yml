name: Caffeine
lookalikes: [caffeine citrate, caffeine free, non caffeinated, caffeine withdrawal, caffeine breath
    test, caffeine naive, deceptive caffeine, placebo effect of caffeine, perceived caffeine,
  caffeine metabolism]
dose_bands: [150, 350, 500]
forms:
  anhydrous:
    name: Caffeine anhydrous
    names: [anhydrous caffeine]
    family: pure
  gum:
    name: Caffeine gum
    names: [caffeinated gum, caffeinated chewing gum, caffeine chewing gum]
    family: pure
  coffee:
    name: Caffeinated coffee
assumed_form: anhydrous
upper_limit:
  mg: 400
  source: European Food Safety Authority, opinion on the safety of caffeine (2015)
  note: From all sources; a level of no concern, not a formal limit. It is 200 mg in one dose,
    and 200 mg a day in pregnancy.
pubmed: caffeine[ti] AND placebo[tiab] AND (performance[tiab] OR exercise[tiab] OR sleep[tiab])
