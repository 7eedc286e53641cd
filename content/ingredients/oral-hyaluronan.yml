name: Oral hyaluronan
names: [oral hyaluronic acid]
pubmed: ("oral hyaluronan"[ti] OR "oral hyaluronic acid"[ti]) AND placebo[tiab]
