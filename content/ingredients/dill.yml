name: Dill
names: [anethum graveolens]
pubmed: ("dill"[ti] OR "anethum graveolens"[ti]) AND placebo[tiab]
