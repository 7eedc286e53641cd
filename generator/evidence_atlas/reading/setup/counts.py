"""The places in a sentence where people or animals are counted."""

import re
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.reading.numbers import NUMBER, parse_number

PEOPLE = (
    r"(?:(?:out|in)?patients|pts|participants|subjects|volunteers|(?:wo|sports|service)?men|people"
    r"|persons|individuals|adults|(?:school)?children|adolescents|infants|neonates|newborns|boys"
    r"|girls|(?:fe)?males|athletes|players|cyclists|runners|swimmers|rowers|triathletes|students"
    r"|survivors|workers|veterans|smokers|mothers|residents|respondents|controls|cases|donors"
    r"|soldiers|recruits|caregivers|carers|nurses|twins|babies|toddlers|youths?|elderly"
    r"|wrestlers|judokas|(?:weight|power)?lifters|bodybuilders|sprinters|climbers|employees|users"
    r"|recipients|carriers|parturients|seniors|undergraduates|professionals|vegetarians|hcws"
    r"|beneficiaries|clients)"
)
ANIMALS = (
    r"(?:mice|rats|animals|rabbits|dogs|cats|pigs|piglets|sows|sheep|lambs|ewes|goats|cows|calves"
    r"|steers|heifers|horses|monkeys|macaques|hamsters|broilers|chickens|chicks|hens|birds|fish)"
)
_NOT_MODIFIERS = (
    r"(?:of|in|and|or|to|for|with|the|per|by|on|at|from|than|among|as|that|was|were|had|all|more"
    r"|fewer|(?:year|yr|month|week|wk|day|hour|minute|time|group|arm|site|dose|cycle)s?|mg|g|ml"
    r"|percent|studies|trials|cent(?:er|re)s|hospitals|million|pairs|after|between"
    r"|we|what|why|whether|if|how|our|this|these|their|its|which|who)"
)
_COUNTING = (
    r"(?:t(?:wo|hree|en|welve)|f(?:our|ive)|s(?:ix|even)|eight|nine|eleven|\w+teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty[\w-]*)"
)
MODIFIER = rf"(?!(?:{_NOT_MODIFIERS}|{_COUNTING})[ ,])(?:[a-z][\w/'’+‐-]{{0,40}}|\d+-[a-z-]+),?"
_MODIFIERS = rf"(?:{MODIFIER} (?:(?:and|or|to) (?={MODIFIER} ))?(?:\([^()]{{1,25}}\) )?){{0,7}}?"
_BEGIN = r"\b(?<![\w.·/:<>≥≤±$–‐-])(?<!\d,)(?=[\dtfseona])"
_COUNTED = regex(
    rf"{_BEGIN}(?P<number>[1-9]\d? \d{{3}}|{NUMBER}) (?P<share>\([\d.]+ ?%\) )?"
    rf"(?P<phrase>{_MODIFIERS}(?P<noun>{PEOPLE}|{ANIMALS}))\b(?!-)"
)
_N_EQUALS = regex(
    r"n(?<!\w.)\s?[=:]\s?(?P<number>\d{1,3}(?:[,\u2009\u202f ]\d{3}){1,3}|\d{1,12})(?![.,]?\d)"
)
# Numbers that name or measure something: "type 2 patients", "aged 65 women", "in 2019 adults".
_NAMED_NUMBER = regex(
    r"(?:\b(?:type|stage|grade|phase|class|group|day|week|month|aged?|covid|cov|omega|level|visit"
    r"|every|each|per|than|least|over the age of|study|experiment|wave|division|under|tier)"
    r"|disease|[<>≥≤±=]|\d to|(?:\bone|\b1) in|\d ?[–-])\s$"
)
_YEAR_BEFORE = regex(
    r"(?:\b(?:in|and|to|since|from|until|during|through|between|march|april|may|june|july|august)"
    r"|uary|ber|\b\d\d?,) $"
)


class Count(NamedTuple):
    value: int
    start: int
    end: int
    phrase: tuple[int, int] | None = None
    """Where the words that say what was counted lie; None for "n = 12"."""
    noun: str = ""


def counted_in(lower: str) -> list[Count]:
    """ "45 healthy women" and the like."""
    counts, at = [], 0
    while match := _COUNTED.search(lower, at):
        value = parse_number(match["number"])
        before = lower[max(0, match.start() - 20) : match.start()]
        is_year = match["number"].isdigit() and 1950 < int(match["number"]) < 2040
        if (
            value
            and value.is_integer()
            and not _NAMED_NUMBER.search(before)
            and not (is_year and _YEAR_BEFORE.search(before))
        ):
            counts.append(Count(int(value), *match.span(), match.span("phrase"), match["noun"]))
            at = match.end()
        else:
            at = match.end("number")
    return counts


def n_equals_in(lower: str) -> list[Count]:
    """Each "n = 12"."""
    if "=" not in lower and "n:" not in lower:
        return []
    return [
        Count(int(re.sub(r"\D", "", match["number"])), *match.span())
        for match in _N_EQUALS.finditer(lower)
    ]
