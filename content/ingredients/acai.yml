name: Açaí
names: [acai, euterpe oleracea]
pubmed: ("acai"[ti] OR "euterpe oleracea"[ti]) AND placebo[tiab]
