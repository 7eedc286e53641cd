name: Fenugreek
names: [trigonella foenum-graecum, testofen]
dose_bands: [700, 5000]
pubmed: ("fenugreek"[ti] OR "trigonella foenum-graecum"[ti]) AND placebo[tiab]
