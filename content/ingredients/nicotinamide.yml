name: Nicotinamide
names: [niacinamide]
in_body: true
lookalikes: [nicotinamide adenine]
pubmed: ("nicotinamide"[ti] OR "niacinamide"[ti]) AND supplement*[tiab]
