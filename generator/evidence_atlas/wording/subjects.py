"""Whom a sentence speaks of: people, animals or cells."""

import re

from evidence_atlas.domain.readings import Subjects
from evidence_atlas.wording.tokens import tokens_of, word_set

_PEOPLE = word_set("""
    people person persons humans patient patients women woman men man children child kids adults
    teenagers teens adolescents babies baby infants toddlers your yourself sufferers survivors
    smokers drinkers volunteers participants mums moms dads boys girls elderly pensioners seniors
    athletes dieters diabetics britons americans victims everyone anyone youngsters""")
# "Us" and "our" are as often the researchers, and "you" anyone at all.
_READERS = re.compile(
    r"\b(?:makes?|keeps?|helps?|tells?|protects?|stops?) (?:you|us)\b(?! (?:to )?(?:better )?(?:understand|identify|predict|develop|about))"
    r"|\byou (?:can|could|will|may|might|are|eat|drink|take)\b|\bour (?:lives|bodies|brains?|health|hearts?|risk)"
    r"|\bsav\w+ (?:\w+ ){0,3}lives|\bhuman (?:health|body|brain|lifespan|life|beings)"
)
_IN_PEOPLE = re.compile(r"\bin (?:humans|patients|people)\b")
_ANIMALS = word_set("""
    animal animals mouse mice murine rat rats rodent rodents hamster hamsters ferret ferrets rabbit
    rabbits pig pigs piglets swine dog dogs canine cat cats feline monkey monkeys macaque macaques
    primate primates chimpanzees sheep lambs cattle cow cows calves goats horse horses chickens
    birds bird zebrafish fly flies drosophila worm worms elegans nematodes mosquito mosquitoes
    insects insect bees bats mammals mammalian livestock pups preclinical vertebrates frogs xenopus
    species ticks snails larvae""")
_CELLS = re.compile(
    r"\b(?:in vitro|petri|in a dish|culture[ds]?|organoids?|yeast|test tubes?|cell lines?"
    r"|in (?:the |a )?lab(?:oratory)?|lab(?:oratory)? (?:grown|tests?|stud\w+|experiments?|dish\w*)"
    r"|(?:human|cancer|tumou?r|isolated|patient) (?:\w+ )?(?:cells|tissue|samples))\b"
)
# With no other subject named, a reader takes these to be about people.
_HUMAN_HEALTH = re.compile(
    r"\b(?:treatments?|therap(?:y|ies)|cures?|pills?|the body|the brain|womb|diseases?|illness(?:es)?"
    r"|cancers?|dementia|alzheimer|parkinson|diabetes|obesity|depression|anxiety|arthritis|asthma|autism"
    r"|strokes?|heart|pain|appetite|weight loss|memory|sight|blindness|fertility|miscarriages?"
    r"|health|infections?|superbugs?|drugs?|medicines?|ageing|aging|sclerosis|epilepsy|schizophrenia|addiction|symptoms|blood (?:pressure|sugar|vessels)|organs)\b"
)


def spoken_of(sentence: str) -> Subjects | None:
    """A sentence that names its animals or cells is about them, even if it mentions people too."""
    tokens = tokens_of(sentence)
    text = " ".join(tokens)
    if _ANIMALS.intersection(tokens):
        return "animal"
    if _CELLS.search(text) and not _IN_PEOPLE.search(text):
        return "in_vitro"
    return "human" if _PEOPLE.intersection(tokens) or _READERS.search(text) else None


def implies_people(sentence: str) -> bool:
    """It speaks of illness or treatment and names no one. Researchers' own "we" is not news."""
    tokens = tokens_of(sentence)
    if spoken_of(sentence) or "we" in tokens[:4]:
        return False
    return bool(_HUMAN_HEALTH.search(" ".join(tokens)))
