name: Lysine
names: [l-lysine]
in_body: true
pubmed: ("lysine"[ti] OR "l-lysine"[ti]) AND supplement*[tiab]
