name: Oleoylethanolamide
in_body: true
pubmed: ("oleoylethanolamide"[ti]) AND supplement*[tiab]
