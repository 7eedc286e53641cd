name: Sulforaphane
names: [broccoli sprout, broccoli sprouts, glucoraphanin]
pubmed: ("sulforaphane"[ti] OR "broccoli sprout"[ti]) AND placebo[tiab]
