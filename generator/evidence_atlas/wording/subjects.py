"""Whom a sentence speaks of: people, animals or cells."""

from evidence_atlas.base.patterns import any_of
from evidence_atlas.base.phrases import word_set
from evidence_atlas.domain.readings import Subjects
from evidence_atlas.wording.strength import strength_of
from evidence_atlas.wording.tokens import tokens_of

_PEOPLE = word_set("""
    people person persons humans patient patients women woman men man children child kids adults
    teenagers teens adolescents babies baby infants toddlers your yourself sufferers survivors
    smokers drinkers volunteers participants mums moms dads boys girls elderly pensioners
    seniors athletes dieters diabetics britons americans victims everyone anyone youngsters mum mom
    couples schoolchildren housewives vegetarians vegans shoppers commuters insomniacs brits
    asthmatics addicts alcoholics""")
# People who are where the samples came from, or who may gain one day.
_NOT_THE_SUBJECT = any_of(
    r"(?:cells|samples|tissues?|viruses|isolates|strains) (?:taken |isolated )?from (?:\w+ )?\w+",
    r"(?:conserved|studied|difficult|impossible) in humans",
    r"implications for (?:\w+ ){0,3}\w+|that has saved (?:\w+ ){0,3}lives",
)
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
    r"pain|appetite|weight loss|memory|sight|blindness|fertility|miscarriages?|hunger|cravings",
    r"migraines?|insomnia|baldness|wrinkles|deafness|hearing loss|osteoporosis|hangovers?|eczema",
    r"hay fever|acne|psoriasis|paralysis|infertility|jet lag|tooth decay|munchies",
)
_REMEDY = r"(?:pill|cure|jab|treatment|therapy|vaccine|drug)"
# News of a remedy claims an effect, whatever its verb.
_ANNOUNCES_A_REMEDY = any_of(
    rf"(?:a|the|new) {_REMEDY} (?:to|that|which) \w+|(?:a|new) (?:pill|cure|jab) for|cure found",
    r"(?:a|new) way (?:of|to) (?:treat|tackl|beat|cur|fight)\w*|works? (?:on|against) \w+",
)
_LOOKS_AHEAD = word_set("potential possible hope hopes towards toward future candidate search")
# Talk of mechanisms, of what was known, or by the researchers does not read as news of health.
_NOT_NEWS = any_of(
    r"^(?:\S+ ){0,3}we|our (?:data|results|findings|study|work)|^(?:\S+ ){0,3}understanding",
    r"previous (?:work|studies)|in recent years|is (?:well )?(?:known|recogni[sz]ed) that",
    r"(?:remains?|are|is) (?:\w+ ){0,2}(?:unknown|unclear|understood)",
    r"(?:in|inside|within) (?:the )?cells?|cell genome|understanding of|studied how",
    r"(?:previously|once) thought to",
)


def spoken_of(sentence: str) -> Subjects | None:
    """A sentence that names its animals or cells is about them, even if it mentions people too."""
    tokens = tokens_of(sentence)
    text = " ".join(tokens)
    if _ANIMALS.intersection(tokens):
        return "animal"
    if _CELLS.search(text) and not _IN_PEOPLE.search(text):
        return "in_vitro"
    if _PEOPLE.isdisjoint(tokens) and not _READERS.search(text):
        return None
    said = _NOT_THE_SUBJECT.sub("", text)
    return "human" if _PEOPLE.intersection(said.split()) or _READERS.search(said) else None


def implies_people(sentence: str) -> bool:
    """It claims an effect on health and names no one."""
    tokens = tokens_of(sentence)
    text = " ".join(tokens)
    if spoken_of(sentence) or _NOT_NEWS.search(text):
        return False
    announces = _ANNOUNCES_A_REMEDY.search(text) and _LOOKS_AHEAD.isdisjoint(tokens)
    return bool((announces or strength_of(sentence) != "none") and _HUMAN_HEALTH.search(text))
