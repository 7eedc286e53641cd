name: Moringa
names: [moringa oleifera]
pubmed: ("moringa"[ti] OR "moringa oleifera"[ti]) AND placebo[tiab]
