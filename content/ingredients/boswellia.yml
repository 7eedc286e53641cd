name: Boswellia
names: [boswellia serrata, frankincense, boswellic acids, aflapin, 5-loxin]
dose_bands: [300, 1000]
pubmed: ("boswellia"[ti] OR "boswellia serrata"[ti]) AND placebo[tiab]
