"""Whom a sentence speaks of: people, animals or cells."""

from evidence_atlas.domain.readings import Subjects
from evidence_atlas.wording.strength import strength_of
from evidence_atlas.wording.tokens import any_of, tokens_of, word_set

_PEOPLE = word_set("""
    people person persons humans patient patients women woman men man children child kids adults
    teenagers teens adolescents babies baby infants toddlers your yourself sufferers survivors
    smokers drinkers volunteers participants mums moms dads boys girls elderly pensioners
    seniors athletes dieters diabetics britons americans victims everyone anyone youngsters""")
# "Us" and "our" are as often the researchers, and "you" anyone at all.
_NOT_SCIENCE = r"(?! (?:to )?(?:better )?(?:understand|identify|predict|develop|about))"
_READERS = any_of(
    rf"(?:makes?|keeps?|helps?|tells?|protects?|stops?) (?:you|us){_NOT_SCIENCE}",
    r"you (?:can|could|will|may|might|are|eat|drink|take)|sav\w+ (?:\w+ ){0,3}lives",
    r"our (?:lives|bodies|brains?|health|hearts?|risk)|human (?:health|body|brain|lifespan|beings)",
)
_IN_PEOPLE = any_of("in (?:humans|patients|people)")
_ANIMALS = word_set("""
    animal animals mouse mice murine rat rats rodent rodents hamster hamsters ferret ferrets
    rabbit rabbits pig pigs piglets swine dog dogs canine cat cats feline monkey monkeys macaque
    macaques primate primates chimpanzees sheep lambs cattle cow cows calves goats horse horses
    chickens birds bird zebrafish fly flies drosophila worm worms elegans nematodes mosquito
    mosquitoes insects insect bees bats mammals mammalian livestock pups preclinical vertebrates
    frogs xenopus species ticks snails larvae""")
_CELLS = any_of(
    r"in vitro|petri|in a dish|culture[ds]?|organoids?|yeast|test tubes?|cell lines?",
    r"in (?:the |a )?lab(?:oratory)?|lab(?:oratory)? (?:grown|tests?|stud\w+|experiments?|dish\w*)",
    r"(?:human|cancer|tumou?r|isolated|patient) (?:\w+ )?(?:cells|tissue|samples)",
)
# With no other subject named, a reader takes these to be about people.
_HUMAN_HEALTH = any_of(
    r"cures?|pills?|the body|the brain|womb|organs|heart|blood (?:pressure|sugar|vessels)",
    r"diseases?|illness(?:es)?|cancers?|dementia|alzheimer|parkinson|diabetes|obesity|depression",
    r"anxiety|arthritis|asthma|autism|strokes?|sclerosis|epilepsy|schizophrenia|addiction",
    r"pain|appetite|weight loss|memory|sight|blindness|fertility|miscarriages?",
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
    """It claims an effect on health and names no one. Researchers' own "we" is not news."""
    tokens = tokens_of(sentence)
    if spoken_of(sentence) or "we" in tokens[:4] or strength_of(sentence) == "none":
        return False
    return bool(_HUMAN_HEALTH.search(" ".join(tokens)))
