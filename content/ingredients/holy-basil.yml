name: Holy basil
names: [ocimum sanctum, ocimum tenuiflorum, tulsi]
pubmed: ("holy basil"[ti] OR "ocimum sanctum"[ti]) AND placebo[tiab]
