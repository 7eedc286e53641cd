name: Oral ATP
names: [atp supplementation, adenosine 5 triphosphate disodium]
pubmed: ("oral atp"[ti] OR "atp supplementation"[ti]) AND placebo[tiab]
