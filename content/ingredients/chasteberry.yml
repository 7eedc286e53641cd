name: Chasteberry
names: [vitex agnus castus]
pubmed: ("chasteberry"[ti] OR "vitex agnus castus"[ti]) AND placebo[tiab]
