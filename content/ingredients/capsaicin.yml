name: Capsaicin and capsinoids
names: [capsaicinoids, capsaicinoid, capsinoids, capsiate, capsicum annuum,
  capsaicin supplementation]
pubmed: ("capsaicinoids"[ti] OR "capsaicinoid"[ti]) AND placebo[tiab]
