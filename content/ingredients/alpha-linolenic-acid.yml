name: Alpha-linolenic acid
names: [α-linolenic acid]
in_body: true
pubmed: ("alpha-linolenic acid"[ti]) AND supplement*[tiab]
