"""Whom a sentence speaks of: people, animals or cells."""

from evidence_atlas.domain.readings import Subjects
from evidence_atlas.wording.tokens import tokens_of, word_set

_PEOPLE = word_set("""
    people person persons humans patient patients women woman men man children child kids adults
    adult teenagers teens adolescents babies baby infants toddlers you your yourself sufferers
    survivors smokers drinkers volunteers participants individuals mothers mums moms fathers dads
    parents boys girls elderly pensioners seniors athletes dieters diabetics britons americans
    victims everyone anyone youngsters lives""")
_ANIMALS = word_set("""
    animal animals mouse mice murine rat rats rodent rodents hamster hamsters ferret ferrets rabbit
    rabbits pig pigs piglets swine dog dogs canine cat cats feline monkey monkeys macaque macaques
    primate primates chimpanzees sheep lambs cattle cow cows calves goats horse horses chicken
    chickens birds bird fish zebrafish fly flies drosophila worm worms elegans nematodes mosquito
    mosquitoes insects insect bees bats mammals mammalian livestock pups preclinical vertebrates
    frogs xenopus species""")
_CELLS = word_set("""
    vitro petri dish dishes cultured cultures organoids yeast laboratory lab labs tube tubes""")


def spoken_of(sentence: str) -> Subjects | None:
    """A sentence that names its animals or cells is about them, even if it mentions people too."""
    words = set(tokens_of(sentence))
    if words & _ANIMALS:
        return "animal"
    if words & _CELLS:
        return "in_vitro"
    return "human" if words & _PEOPLE else None
