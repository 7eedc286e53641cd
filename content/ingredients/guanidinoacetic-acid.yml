name: Guanidinoacetic acid
in_body: true
pubmed: ("guanidinoacetic acid"[ti]) AND supplement*[tiab]
