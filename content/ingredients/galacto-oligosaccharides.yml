name: Galacto-oligosaccharides
names: [galactooligosaccharides, galacto-oligosaccharide, galactooligosaccharide]
pubmed: ("galacto-oligosaccharides"[ti] OR "galactooligosaccharides"[ti]) AND placebo[tiab]
