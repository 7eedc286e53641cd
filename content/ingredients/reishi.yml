name: Reishi
names: [ganoderma lucidum, lingzhi]
pubmed: ("reishi"[ti] OR "ganoderma lucidum"[ti]) AND placebo[tiab]
