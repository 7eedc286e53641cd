"""Phrases that say who or what was studied."""

# The plural that readers know, and the phrases that name it.
SPECIES = {
    "mice": "mice; mouse; murine; c57bl; balb c; 5xfad",
    "rats": "rat{,s}; wistar; sprague dawley",
    "hamsters": "hamster{,s}",
    "guinea pigs": "guinea pig{,s}",
    "gerbils": "gerbil{,s}",
    "voles": "vole{,s}",
    "rabbits": "rabbit{,s}",
    "ferrets": "ferret{,s}",
    "dogs": "dog{,s}; beagle{,s}; puppies; canine model",
    "cats": "cats; feline; kittens; the cat",
    "pigs": "pig{,s}; piglet{,s}; swine; sows; minipig{,s}; porcine model; gilts; barrows",
    "sheep": "sheep; lamb{,s}; ewes; ovine; rams",
    "goats": "goat{,s}",
    "cattle": "cattle; cows; heifers; steers; holstein; {dairy,beef,weaned} calves; bulls",
    "horses": "horse{,s}; equine; mares; foals; ponies; trotters; thoroughbred{,s}",
    "monkeys": """monkey{,s}; macaque{,s}; marmoset{,s}; baboon{,s}; rhesus;
        {nonhuman,non human} primate{,s}""",
    "birds": """broiler{,s}; chickens; chick{,s}; hens; quail{,s}; ducks; pigeons; birds; geese;
        zebra finch{,es}; songbird{,s}; turkeys""",
    "fish": """zebrafish; tilapia; carp; trout; catfish; goldfish; seabream; seabass; medaka;
        fish {were,fed}; atlantic salmon; largemouth bass; juvenile fish""",
    "shellfish": "shrimp{,s}; crab{,s}; crayfish; mussels",
    "frogs": "frog{,s}; xenopus; tadpoles",
    "flies": "drosophila; flies",
    "other insects": "mosquito{,es}; bees; honeybee{,s}; anopheles; aedes; ants; beetles",
    "worms": "elegans",
    "rodents": "rodent{,s}",
}

CUES = SPECIES | {
    "species": "; ".join(SPECIES.values()),
    "animal": "animal{,s}; littermates; pups; dams",
    "alive": """in vivo; injected; injection{,s}; intraperitoneal{,ly}; i p; gavage; fed; diet{,s};
        sacrificed; euthani{s,z}ed; an{a,}estheti{s,z}ed; behavio{,u}r{,s,al}; maze; mg kg;
        xenograft{,s}; body weight; locomotor; surgery; occlusion; administ{ered,ration};
        knockout mice; transgenic; immuni{s,z}ed; challenged""",
    "cells": """in vitro; cell {line,lines,culture,cultures}; cultured; cultures; transfect{ed,ion};
        hela; hek{,293,293t}; sh sy5y; pc12; hepg2; caco 2; c2c12; vero; a549; mcf 7; huvec{,s};
        raw{ 264,264}; bv{2, 2}; 3t3; organoid{,s}; enteroids; ipsc{,s}; hipsc{,s}; pluripotent;
        myotubes;
        cells were {treated,exposed,incubated,infected,stimulated,grown}; incubat{ed,ion};
        cell viability; mtt; sirna; {hippocampal,brain,cortical} slices; cell free; coculture{,s};
        crystal structure{,s}; cryo em; yeast cells; saccharomyces cerevisiae; pseudovirus{,es};
        primary {neurons,astrocytes,microglia,hepatocytes,cells}; human cells; in culture;
        {budding,fission} yeast; cell strains; lymphoblastoid""",
    "molecules": """cells; protein{,s}; expression; phosphorylation; kinase; signal{,l}ing;
        binding; transcription{,al}; mutant{,s}; pathway; apoptosis; receptor{,s}; neurons; mrna""",
    "plants": """seedlings; soil{,s}; cultivar{,s}; foliar; arabidopsis; plant growth;
        fertilizer{,s};
        wastewater; adsorption; electrode material; catalyst{,s}; photocatalytic; shelf life""",
    "taking_part": """informed consent; self report{,ed}; consecutive patients; medical records;
        human {subjects,participants}; healthy {subjects,adults,men,women,individuals,humans};
        {trained,recreationally active,physically active} {males,females,men,women}""",
    "beside_animals": "{dog,animal,equine,canine,pet} {assisted,therapy,environment}; therapy dogs",
    "human_material": """human {brain,brains,tissue,tissues,samples,tumors,tumours,cohort,data};
        human {blood,plasma,serum,biopsies,specimens,postmortem,studies,patients,cancers,disease};
        {patient,clinical} {samples,specimens,cohort,cohorts,data,tissues}; post mortem; autopsy;
        postmortem; donors; biopsies; and human{,s}; human{,s} and""",
}
