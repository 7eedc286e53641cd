name: Pre-workout blends
names: [pre-workout, preworkout, multi-ingredient pre-workout, multi-ingredient preworkout, multi-ingredient
    performance supplement]
blend: true
upper_limit:
  source: European Food Safety Authority, opinion on the safety of caffeine (2015)
  note: Recipes differ, and most hold caffeine, for which 400 mg a day is the level of no concern.
pubmed: ("pre-workout"[ti] OR "preworkout"[ti]) AND supplement*[tiab]
