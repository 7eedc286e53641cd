name: Biotin
names: [vitamin b7]
in_body: true
pubmed: ("biotin"[ti] OR "vitamin b7"[ti]) AND supplement*[tiab]
