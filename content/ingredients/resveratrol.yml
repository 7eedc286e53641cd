name: Resveratrol
names: [trans-resveratrol]
dose_bands: [150, 600]
pubmed: ("resveratrol"[ti] OR "trans-resveratrol"[ti]) AND placebo[tiab]
