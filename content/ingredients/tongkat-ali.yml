name: Tongkat ali
names: [eurycoma longifolia]
dose_bands: [301]
pubmed: ("tongkat ali"[ti] OR "eurycoma longifolia"[ti]) AND placebo[tiab]
