name: Black cohosh
names: [cimicifuga racemosa, actaea racemosa, remifemin]
dose_bands: [50]
pubmed: ("black cohosh"[ti] OR "cimicifuga racemosa"[ti]) AND placebo[tiab]
