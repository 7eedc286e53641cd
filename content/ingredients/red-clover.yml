name: Red clover
names: [trifolium pratense]
pubmed: ("red clover"[ti] OR "trifolium pratense"[ti]) AND placebo[tiab]
