name: Boron
in_body: true
pubmed: ("boron"[ti]) AND supplement*[tiab]
