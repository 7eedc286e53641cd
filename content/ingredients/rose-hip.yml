name: Rose hip
names: [rosehip, rosa canina]
pubmed: ("rose hip"[ti] OR "rosehip"[ti]) AND placebo[tiab]
