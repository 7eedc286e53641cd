name: Chia seed
names: [chia seeds, salvia hispanica]
pubmed: ("chia seed"[ti] OR "chia seeds"[ti]) AND placebo[tiab]
