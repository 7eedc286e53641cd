name: Huperzine A
names: [huperzine]
unit: µg
dose_bands: [250]
pubmed: ("huperzine a"[ti] OR "huperzine"[ti]) AND placebo[tiab]
