name: Saffron
names: [crocus sativus, affron, crocin]
dose_bands: [35]
pubmed: ("saffron"[ti] OR "crocus sativus"[ti]) AND placebo[tiab]
