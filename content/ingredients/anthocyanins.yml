name: Anthocyanins
names: [anthocyanin]
in_body: true
pubmed: ("anthocyanins"[ti] OR "anthocyanin"[ti]) AND supplement*[tiab]
