name: Berberine
lookalikes: [berberine ursodeoxycholate]
dose_bands: [1000, 2000]
pubmed: ("berberine"[ti]) AND placebo[tiab]
