name: Energy drinks
names: [energy drink, energy shot, energy beverage, caffeinated energy drink, caffeine-containing
    energy drink, caffeine energy drink, red bull]
blend: true
upper_limit:
  source: European Food Safety Authority, opinion on the safety of caffeine (2015)
  note: Recipes differ, and most hold caffeine, for which 400 mg a day is the level of no concern.
pubmed: '"energy drink"[ti] AND placebo[tiab]'
