name: 5-HTP
names: [5-hydroxytryptophan]
dose_bands: [125]
pubmed: ("5-htp"[ti] OR "5-hydroxytryptophan"[ti]) AND placebo[tiab]
