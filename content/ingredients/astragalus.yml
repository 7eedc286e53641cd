name: Astragalus
names: [astragalus membranaceus]
pubmed: ("astragalus"[ti] OR "astragalus membranaceus"[ti]) AND placebo[tiab]
