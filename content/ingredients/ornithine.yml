name: Ornithine
names: [l-ornithine]
in_body: true
lookalikes: [ornithine aspartate, l-ornithine l-aspartate, ornithine decarboxylase]
pubmed: ("ornithine"[ti] OR "l-ornithine"[ti]) AND supplement*[tiab]
