name: Sumac
names: [rhus coriaria]
pubmed: ("sumac"[ti] OR "rhus coriaria"[ti]) AND placebo[tiab]
