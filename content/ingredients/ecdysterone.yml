name: Ecdysterone
names: [20-hydroxyecdysone, ecdysteroids]
pubmed: ("ecdysterone"[ti] OR "20-hydroxyecdysone"[ti]) AND placebo[tiab]
