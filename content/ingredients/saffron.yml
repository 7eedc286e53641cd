name: Saffron
names: [crocus sativus, affron, crocin]
dose_bands: [31]
pubmed: ("saffron"[ti] OR "crocus sativus"[ti]) AND placebo[tiab]
