name: Spermidine
in_body: true
pubmed: ("spermidine"[ti]) AND supplement*[tiab]
