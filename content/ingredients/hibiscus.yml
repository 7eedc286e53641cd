name: Hibiscus
names: [hibiscus sabdariffa, sour tea]
pubmed: ("hibiscus"[ti] OR "hibiscus sabdariffa"[ti]) AND placebo[tiab]
