name: Nettle
names: [urtica dioica]
pubmed: ("nettle"[ti] OR "urtica dioica"[ti]) AND placebo[tiab]
