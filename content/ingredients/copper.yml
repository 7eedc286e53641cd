name: Copper
in_body: true
pubmed: ("copper"[ti]) AND supplement*[tiab]
