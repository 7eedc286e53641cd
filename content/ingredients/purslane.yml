name: Purslane
names: [portulaca oleracea]
pubmed: ("purslane"[ti] OR "portulaca oleracea"[ti]) AND placebo[tiab]
