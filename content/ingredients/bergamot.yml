name: Bergamot
names: [citrus bergamia]
pubmed: ("bergamot"[ti] OR "citrus bergamia"[ti]) AND placebo[tiab]
