name: Mangosteen
names: [garcinia mangostana]
pubmed: ("mangosteen"[ti] OR "garcinia mangostana"[ti]) AND placebo[tiab]
