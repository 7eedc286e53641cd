name: Eleuthero
names: [eleutherococcus senticosus, siberian ginseng]
pubmed: ("eleuthero"[ti] OR "eleutherococcus senticosus"[ti]) AND placebo[tiab]
