name: Lutein and zeaxanthin
names: [lutein, zeaxanthin, meso-zeaxanthin]
lookalikes: [lutein cells]
in_body: true
dose_bands: [10, 25]
pubmed: ("lutein"[ti] OR "zeaxanthin"[ti]) AND supplement*[tiab]
