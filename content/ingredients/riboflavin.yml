name: Riboflavin
names: [vitamin b2]
lookalikes: [riboflavin uva, riboflavin ultraviolet]
deficiency: [riboflavin deficiency, riboflavin deficient, riboflavin insufficiency, riboflavin
    insufficient, riboflavin depleted, low riboflavin, low serum riboflavin, deficient in riboflavin]
in_body: true
dose_bands: [25, 200]
pubmed: ("riboflavin"[ti]) AND supplement*[tiab]
