name: Chondroitin
names: [chondroitin sulfate, chondroitin sulphate]
lookalikes: [chondroitin sulfate proteoglycan]
dose_bands: [800, 1250]
