name: Nicotinamide riboside
names: [niagen]
dose_bands: [500, 1250]
