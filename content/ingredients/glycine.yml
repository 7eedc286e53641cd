name: Glycine
in_body: true
lookalikes: [glycine max, glycine propionyl, glycine transporter]
pubmed: ("glycine"[ti]) AND supplement*[tiab]
