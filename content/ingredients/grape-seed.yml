name: Grape seed extract
names: [grape seed, grapeseed extract]
dose_bands: [350]
pubmed: ("grape seed extract"[ti] OR "grape seed"[ti]) AND placebo[tiab]
