name: Kava
names: [piper methysticum, kava kava, ws 1490]
dose_bands: [150, 350]
upper_limit:
  source: US Food and Drug Administration, consumer advisory on kava (2002)
  note: Severe liver injury has been reported.
