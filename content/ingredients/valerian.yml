name: Valerian
names: [valeriana officinalis, valeriana edulis]
dose_bands: [400, 1000]
pubmed: ("valerian"[ti] OR "valeriana officinalis"[ti]) AND placebo[tiab]
