name: Lactase
in_body: true
pubmed: ("lactase"[ti]) AND supplement*[tiab]
