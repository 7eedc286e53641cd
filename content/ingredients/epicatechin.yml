name: Epicatechin
in_body: true
pubmed: ("epicatechin"[ti]) AND supplement*[tiab]
