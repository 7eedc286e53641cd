name: Valerian
names: [valeriana officinalis]
dose_bands: [400, 801]
pubmed: ("valerian"[ti] OR "valeriana officinalis"[ti]) AND placebo[tiab]
