name: Pine bark extract
names: [pycnogenol, pine bark]
dose_bands: [125, 250]
pubmed: ("pine bark extract"[ti] OR "pycnogenol"[ti]) AND placebo[tiab]
