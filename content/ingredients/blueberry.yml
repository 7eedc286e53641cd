name: Blueberry
names: [blueberries]
pubmed: ("blueberry"[ti] OR "blueberries"[ti]) AND placebo[tiab]
