name: Glucosamine-chondroitin combination
combines: [chondroitin, glucosamine]
pubmed: (glucosamine[ti] AND chondroitin[ti]) AND placebo[tiab]
