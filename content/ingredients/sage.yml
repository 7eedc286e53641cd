name: Sage extract
names: [salvia officinalis]
pubmed: ("sage extract"[ti] OR "salvia officinalis"[ti]) AND placebo[tiab]
