name: B vitamins
names: [b vitamin, vitamin b complex, b complex, vitamin b supplementation]
in_body: true
blend: true
pubmed: ("b vitamins"[ti] OR "b vitamin"[ti]) AND supplement*[tiab]
