name: Sodium butyrate
names: [butyrate supplementation, oral butyrate]
pubmed: ("sodium butyrate"[ti] OR "butyrate supplementation"[ti]) AND placebo[tiab]
