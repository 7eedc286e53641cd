title: Increased circulating fibronectin, depletion of natural IgM and heightened EBV, HSV-1 reactivation
  in ME/CFS and long COVID
authors: ['Liu, Zheng', 'Hollmann, Claudia', 'Kalanidhi, Sharada', 'Grothey, Arnhild', 'Keating, Sam',
  'Mena-Palomo, Irene', 'Lamer, Stephanie', 'Schlosser, Andreas', 'Kaiping, Agnes', 'Scheller, Carsten',
  'Sotzny, Franzeska', 'Horn, Anna', 'Nürnberger, Carolin', 'Cejka, Vladimir', 'Afshar, Boshra', 'Bahmer,
    Thomas', 'Schreiber, Stefan', 'Vehreschild, Jörg Janne', 'Miljukov, Olga', 'Schäfer, Christian',
  'Kretzler, Luzie', 'Keil, Thomas', 'Reese, Jens-Peter', 'Eichner, Felizitas A', 'Schmidbauer, Lena',
  'Heuschmann, Peter U', 'Störk, Stefan', 'Morbach, Caroline', 'Riemekasten, Gabriela', 'Beyersdorf,
    Niklas', 'Scheibenbogen, Carmen', 'Naviaux, Robert K', 'Williams, Marshall', 'Ariza, Maria E',
  'Prusty, Bhupesh K']
journal: 'medRxiv : the preprint server for health sciences'
year: 2023
pmid: 37425897
doi: 10.1101/2023.06.23.23291827
preprint: true
entered_by: a model, from the abstract (model-labelled)

design: other
population: people with ME/CFS or long COVID
subjects: human
traits: [observational]
conditions: [mecfs, long-covid]
topics: [immune-system, viruses, energy]
summary: >-
  This preprint looked at blood from people with ME/CFS or long COVID. Its authors report antibodies
  to herpesvirus proteins, more of a protein called fibronectin, and fewer natural antibodies against
  that protein, in both severe ME/CFS and long COVID. The abstract does not say how many people took
  part.
