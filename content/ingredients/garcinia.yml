name: Garcinia cambogia
names: [hydroxycitric acid, hydroxycitrate]
pubmed: ("garcinia cambogia"[ti] OR "hydroxycitric acid"[ti]) AND placebo[tiab]
