"""What a title pairs an ingredient with."""

from collections.abc import Iterator, Sequence

from evidence_atlas.base.patterns import regex
from evidence_atlas.reading.supplements.mentions import Mention

MIXTURE = regex(
    r"multi-?(?:ingredient|nutrient|component)|pre-?workout|energy (?:drink|shot)|\bblend\b"
    r"|cocktail|\bmixture\b|co-?supplement|co-?administ|co-?ingest|\bcombin(?:ation|ed|ing)\b"
    r"|nutraceutical|\bcontaining\b|\benriched\b|-rich\b|\bfortifi|\bformula\b|poly-?herbal"
    r"|thermogenic|\brich in\b"
)
# These describe a blend's own make-up as well as they do a mixture.
_DESCRIBES_A_BLEND = ("mixture", "containing", "blend", "formula", "multi")
KIND_OF_PRODUCT = (
    r"(?:[ -](?:supplement\w*|extracts?|oil|juice|powder|therapy|ingestion|intake|acids?)){0,2}"
)
ASIDE = r"(?: ?\([^()]{1,50}\))?"
_TOGETHER = r"and|plus|&|and/or|combined with|in combination with|along with|together with"
_JOINS_AFTER = regex(
    rf"{KIND_OF_PRODUCT}{ASIDE}(?P<joint>,? (?:{_TOGETHER}|with) | ?[+/] ?|, |-(?=[a-z]))"
    r"(?P<partner>[^,:;]{1,45})"
)
_JOINS_BEFORE = regex(
    rf"(?P<partner>[\w-]+(?: [\w-]+)?){ASIDE}(?:,? (?:{_TOGETHER}) | ?[+/] ?)"
    r"(?:[\d.,]+ ?\w{1,3}(?:/\w+)? (?:of )?)?$"
)
# What every arm may do without making the supplement a mixture.
SHARED = regex(
    r"training|exercis|\bdiet\b|restriction|rehabilitation|lifestyle|physical activity|placebo"
    r"|glucose\b(?! [mt])|sleep|standard|conventional|counsel|program|education|weight[- ]loss"
)
_NOT_A_PARTNER = regex(
    r"(?:its|their|the|an?|but|not|in|on|as|at|for|induced|based|related|supplement\w*|treated"
    r"|dose|risk|incidence|prevention|or|no|effects?|mediated|only|alone|rich|containing)\b"
)
_INTRODUCES_TREATMENTS = regex(r"\b(?:of|with) ")
_ENDS_TREATMENTS = regex(r"supplement| on |\+|plus|ingestion|improve|increase|reduce|decrease")
_LED_BY_ANOTHER = regex(r"\[?(?!\w*(?:tion|ment|therapy|ing|ic|al)\b)([a-z]{5,})(?:,| with) ")


def title_mixes(titled: Sequence[Mention], blend: bool) -> bool:
    """Only the outermost names count, so that "EPA and DHA" is not a mixture."""
    first, last = titled[0], titled[-1]
    if any(not SHARED.search(partner) for partner in partners_of(first, last)):
        return True
    title = first.sentence.lower
    return any(
        not first.start <= cue.start() < last.end
        and not (blend and cue[0].startswith(_DESCRIBES_A_BLEND))
        and not (cue[0].startswith("combin") and SHARED.search(title))
        for cue in MIXTURE.finditer(title)
    )


def partners_of(first: Mention, last: Mention) -> Iterator[str]:
    if leading := _JOINS_BEFORE.search(first.before(70)):
        yield leading["partner"]
    elif another := _LED_BY_ANOTHER.fullmatch(first.before(70)):
        yield another[1]
    after = last.after(120)
    trailing = _JOINS_AFTER.match(after)
    if trailing and not _NOT_A_PARTNER.match(trailing["partner"]):
        # "Caffeine and sprint speed" joins a treatment to an outcome; "effect of A and B" does not.
        introduced = _INTRODUCES_TREATMENTS.search(first.before(40))
        if introduced or _ENDS_TREATMENTS.search(after, trailing.start("joint")):
            yield trailing["partner"].partition(" on ")[0]
