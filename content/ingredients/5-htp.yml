name: 5-HTP
names: [5-hydroxytryptophan]
dose_bands: [101]
pubmed: ("5-htp"[ti] OR "5-hydroxytryptophan"[ti]) AND placebo[tiab]
