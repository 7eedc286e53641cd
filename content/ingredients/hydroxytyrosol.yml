name: Hydroxytyrosol
in_body: true
pubmed: ("hydroxytyrosol"[ti]) AND supplement*[tiab]
