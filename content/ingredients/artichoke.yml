name: Artichoke leaf
names: [artichoke, cynara scolymus]
pubmed: ("artichoke leaf"[ti] OR "artichoke"[ti]) AND placebo[tiab]
