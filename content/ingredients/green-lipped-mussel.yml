name: Green-lipped mussel
names: [perna canaliculus, greenshell mussel]
pubmed: ("green-lipped mussel"[ti] OR "perna canaliculus"[ti]) AND placebo[tiab]
