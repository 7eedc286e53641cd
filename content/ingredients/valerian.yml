name: Valerian
names: [valeriana officinalis, valeriana edulis]
dose_bands: [400, 801]
pubmed: ("valerian"[ti] OR "valeriana officinalis"[ti]) AND placebo[tiab]
