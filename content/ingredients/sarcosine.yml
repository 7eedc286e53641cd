name: Sarcosine
in_body: true
pubmed: ("sarcosine"[ti]) AND supplement*[tiab]
