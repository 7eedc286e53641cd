name: Lemon verbena
names: [aloysia citriodora, lippia citriodora]
pubmed: ("lemon verbena"[ti] OR "aloysia citriodora"[ti]) AND placebo[tiab]
