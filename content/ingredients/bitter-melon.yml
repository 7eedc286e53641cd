name: Bitter melon
names: [momordica charantia, bitter gourd]
pubmed: ("bitter melon"[ti] OR "momordica charantia"[ti]) AND placebo[tiab]
