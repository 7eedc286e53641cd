name: Devil's claw
names: [harpagophytum]
pubmed: ("devil's claw"[ti] OR "harpagophytum"[ti]) AND placebo[tiab]
