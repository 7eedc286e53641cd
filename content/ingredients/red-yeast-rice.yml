name: Red yeast rice
names: [monacolin k, xuezhikang, monascus purpureus]
dose_bands: [600, 1250]
upper_limit:
  source: European Food Safety Authority, opinion on monacolins in red yeast rice (2018)
  note: Its monacolin K is the drug lovastatin. No intake free of concern for muscle and liver
    could be found.
