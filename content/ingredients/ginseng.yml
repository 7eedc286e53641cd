name: Ginseng
names: [panax ginseng, red ginseng, panax quinquefolius]
dose_bands: [1000, 3500]
pubmed: ("ginseng"[ti] OR "panax ginseng"[ti]) AND placebo[tiab]
