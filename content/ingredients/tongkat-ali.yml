name: Tongkat ali
names: [eurycoma longifolia]
dose_bands: [350]
pubmed: ("tongkat ali"[ti] OR "eurycoma longifolia"[ti]) AND placebo[tiab]
