"""Words that cannot both be true of one thing."""

from collections.abc import Collection
from functools import lru_cache

from evidence_atlas.base.phrases import word_set
from evidence_atlas.wording.terms import stem

_PAIRS = (
    ("early earlier earliest", "late later latest"),
    ("before prior", "after"),
    ("young younger youngest children child pediatric kids", "old older oldest elderly adults"),
    ("men male boys", "women female girls"),
    ("mild", "severe serious critical"),
    ("common frequent widespread prevalent often", "rare uncommon infrequent"),
    ("many most majority", "few minority single"),
    ("safe harmless", "unsafe dangerous toxic hazardous"),
    ("indoor inside", "outdoor outside"),
    ("domestic local", "international foreign"),
    ("urban", "rural"),
    ("rapid quick fast", "slow gradual"),
    ("long", "short brief"),
    ("large big major substantial strong robust huge", "small tiny minor minimal weak modest"),
    ("near nearer close closer", "far farther distant"),
    ("positive", "negative"),
    ("present presence", "absent absence"),
    ("sensitive susceptible vulnerable", "resistant"),
    ("gain", "loss lose"),
    ("overestimate", "underestimate"),
    ("survival survive", "death mortality die"),
    ("symptomatic", "asymptomatic"),
    ("acute", "chronic"),
    ("upper", "lower"),
    ("easy easily", "difficult hard"),
    ("permanent persistent", "temporary transient"),
    ("natural", "artificial synthetic engineered"),
    ("rich wealthy affluent", "poor deprived poverty"),
    ("succeed successful", "fail failure"),
    ("agonist", "antagonist"),
    ("pro", "anti"),
    ("support favour favor", "oppose"),
    ("different distinct", "same identical"),
    ("direct directly", "indirect indirectly"),
    ("innate", "adaptive"),
    ("benign", "malignant"),
    ("include", "exclude"),
    ("promising encouraging", "disappointing"),
    ("cheap inexpensive", "expensive costly"),
    ("hot warm summer", "cold cool winter"),
    ("wet humid", "dry"),
    ("upstream", "downstream"),
    ("anterior", "posterior"),
    ("inward influx import", "outward efflux export"),
    ("generate synthesis assembly", "degrade degradation disassembly"),
)  # fmt: skip
_SIDES = [
    (frozenset(map(stem, own.split())), frozenset(map(stem, other.split())))
    for pair in _PAIRS
    for own, other in (pair, pair[::-1])
]
_NEGATING_PREFIXES = ("un", "in", "im", "non", "dis", "ir")

# Words that leave no room for exceptions. A paper must use one too, to back a claim that does.
ABSOLUTES = word_set("""
    only all always everyone completely entirely totally perfectly perfect exclusively solely
    guaranteed guarantees certainly definitely definitively fully impossible zero forever
    permanently cure cures cured eliminates exactly""")


def opposed(claim: Collection[str], source: Collection[str]) -> bool:
    """The source has the opposite of a word of the claim, and not the word itself or its like."""
    ours, theirs = set(map(stem, claim)), set(map(stem, source))
    return any(
        (opposite & theirs) - ours and not alike & theirs
        for alike, opposite in map(_alike_and_opposite, claim)
    )


@lru_cache(maxsize=4096)
def _alike_and_opposite(word: str) -> tuple[frozenset[str], frozenset[str]]:
    alike, opposite = frozenset({stem(word)}), _by_prefix(word)
    for own, other in _SIDES:
        if stem(word) in own:
            alike, opposite = alike | own, opposite | other
    return alike, opposite


def _by_prefix(word: str) -> frozenset[str]:
    """Such as "stable" and "unstable", either way round."""
    if len(word) < 6:
        return frozenset()
    bare = [word.removeprefix(p) for p in _NEGATING_PREFIXES if word.startswith(p)]
    return frozenset(map(stem, [*bare, *(prefix + word for prefix in _NEGATING_PREFIXES)]))
