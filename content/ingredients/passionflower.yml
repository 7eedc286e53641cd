name: Passionflower
names: [passiflora incarnata, passion flower]
pubmed: ("passionflower"[ti] OR "passiflora incarnata"[ti]) AND placebo[tiab]
