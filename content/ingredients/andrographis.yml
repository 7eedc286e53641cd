name: Andrographis
names: [andrographis paniculata]
pubmed: ("andrographis"[ti] OR "andrographis paniculata"[ti]) AND placebo[tiab]
