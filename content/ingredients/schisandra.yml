name: Schisandra
names: [schisandra chinensis]
pubmed: ("schisandra"[ti] OR "schisandra chinensis"[ti]) AND placebo[tiab]
