name: Paraxanthine
in_body: true
pubmed: ("paraxanthine"[ti]) AND supplement*[tiab]
