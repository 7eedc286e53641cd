name: Pine bark extract
names: [pycnogenol, pine bark]
dose_bands: [101, 201]
pubmed: ("pine bark extract"[ti] OR "pycnogenol"[ti]) AND placebo[tiab]
