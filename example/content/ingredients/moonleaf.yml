# Invented, so that no made-up result is ever attached to something that people can buy.
name: Moonleaf
dose_bands: [400, 800]
