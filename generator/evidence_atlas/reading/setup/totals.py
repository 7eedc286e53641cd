"""The total that one sentence gives: a count, or the sum of the groups that it lists."""

import re
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.reading.numbers import NUMBER, parse_number
from evidence_atlas.reading.sentences import Sentence
from evidence_atlas.reading.setup.counts import (
    ANIMALS,
    MODIFIER,
    PEOPLE,
    Count,
    counted_in,
    n_equals_in,
)
from evidence_atlas.reading.setup.phrases import BRACKETED

RANDOMISED = regex(r"randomi[sz]ed|randomly|randomi[sz]ation|assigned|allocated")

_SHARE = r"(?:\([\d.]+ ?%\) )?"
_TOOK_PART = r"(?:randomi|randomly|enrolled|included|recruited|participated)"
_IS_ANIMAL = regex(ANIMALS)
_NOT_STUDIED_AFTER = regex(
    r" (?:\([^()]*\) )?(?:with [^,;\d]{1,40} )?(?:who )?(?:were |was |had been )?(?:initially )?"
    r"(?:matched (?:to|for) each|screened|approached|invited|contacted|assessed for eligib|excluded"
    r"|required|needed"
    r"|withdr[ae]w|dropped|died|lost to|declined|refused|discontinued)(?! and \w+ed)"
)
_NOT_STUDIED_BEFORE = regex(
    r"(?:screen(?:ed|ing)|invited|approached|exclud(?:ing|ed)|planned|targeted|required|sent"
    r"|mailed)"
    r" (?:of |to |for )?(?:a total of )?$"
)
_IN_AN_ARM = regex(
    r" ?(?:\([^()]*\) )?(?:were |was )?(?:included |enrolled )?(?:in|from) "
    r"(?:the (?:[\w/+-]+ ){1,5}(?:group|arm)|(?:group|arm) \w)\b|,(?: and)? \w+ to \d+\."
)
_EACH = regex(r"[ ,]{0,2}(?:each|(?:\w+ )?(?:(?:in|for) each|per (?:group|arm))|/ ?group)\b")
_GROUPS = regex(r"\b(two|three|four|five|six|[2-6]) (?:[\w-]+ ){0,2}(?:groups|arms)")
# The people go unnamed, or by a name that we do not know: "81 were randomised".
_UNNAMED = regex(
    rf"(?:[,;] |\band |^|total of )(?P<number>{NUMBER}) (?:\([^()]{{1,20}}\) )?"
    r"(?:of (?:whom|them|these) |(?:[a-z]{2,4}|[a-z]{3,}s) (?=were random))?"
    rf"(?:\w+ed and )?(?:were|underwent) (?:\w+ and )?(?:random|enrolled|included)"
)
# "Ten male and 8 female athletes".
_ELIDED = regex(
    rf"(?:^|\b(?:in|of|from|among) |, )(?P<number>{NUMBER}) (?:{MODIFIER} ){{1,3}}(?<!s )and $"
)
_OPENS_BRACKET = regex(rf"(?<![\w.,/-])(?P<number>{NUMBER}) (?:{MODIFIER} ){{1,4}}(?<=s )\([^()]*$")
_SOME_OF = regex(rf"(?<![\w.,])(?P<number>{NUMBER}) {_SHARE}(?:out )?of (?:the )?$")
_THEN_TOOK_PART = regex(rf"[^,;\d]{{0,50}}? (?:were {_TOOK_PART}|participated|agreed|consented)")
_TO_AN_ARM = (
    r"(?:were |was )?(?:randomly )?(?:to|in|received|treated|underwent|served|given"
    r"|(?:assigned|allocated|randomi[sz]ed) (?:to|in))\b"
)
_FIRST_ARM = regex(rf" {_SHARE}{_TO_AN_ARM}(?! (?:either|one of|two|three|receive either))")
_LATER_ARM = regex(
    rf"(?:\band|\bwhile|\bwhereas|;|,) (?:the (?:other|remaining) |another )?(?P<number>{NUMBER}) "
    rf"(?:{PEOPLE} )?{_SHARE}{_TO_AN_ARM}"
)
_BREAKDOWN = regex(
    r"[(:;]|includ|compris|consist|of wh|of the|among|divided|random|(?<!who )\bwere\b"
)
_LISTED = regex(r"(?:\band|,|\bvs\.?|versus) $")
_SET_AGAINST = regex(r"(?:\bto|\bwith|\bplus|as well as|\band (?:from|in)|group of) $")
_OUT_OF = regex(r"(?:out )?(?:of|among|from) (?:the |a total of |these )?")
_WHOLE_SAMPLE = regex(
    rf"(?:{PEOPLE}|{ANIMALS}|sample|cohort|total|study|trial)\b[^()]{{0,70}}[(\[]?[^()]{{0,30}}$"
)
_ARM_NAME = regex(r"(?:group|arm|placebo|controls?)\W{1,3}(?:\w+\W{1,3})?$")


class Total(NamedTuple):
    value: int
    counts: tuple[Count, ...] = ()
    """The count that stands alone, or those that were added up."""
    is_whole: bool = True
    """False for what is plainly one arm."""


def totals_in(sentence: Sentence, animals: bool) -> list[Total]:
    lower = sentence.lower
    counts = [
        count
        for count in counted_in(lower)
        if bool(_IS_ANIMAL.fullmatch(count.noun)) == animals and _were_studied(lower, count)
    ]
    totals = [] if animals else _unnamed(lower, counts)
    if counts:
        totals.append(_from_counts(lower, outermost(lower, counts)))
    elif equals := n_equals_in(lower):
        totals.append(_from_n_equals(sentence, equals))
    return totals


def outermost(lower: str, counts: list[Count]) -> list[Count]:
    """Counts in brackets break down one outside them, if there is one."""
    brackets = [match.span() for match in BRACKETED.finditer(lower)] if len(counts) > 1 else []
    outside = [c for c in counts if not any(start < c.start < end for start, end in brackets)]
    return outside or counts


def _value(match: re.Match[str]) -> int:
    return int(parse_number(match["number"]) or 0)


def _were_studied(lower: str, count: Count) -> bool:
    return not (
        _NOT_STUDIED_AFTER.match(lower, count.end)
        or _NOT_STUDIED_BEFORE.search(lower, max(0, count.start - 40), count.start)
        or "planned" in lower[count.start : count.end]
    )


def _unnamed(lower: str, counts: list[Count]) -> list[Total]:
    found = _UNNAMED.search(lower) if "were " in lower or "underwent" in lower else None
    if not found or any(count.start == found.start("number") for count in counts):
        return []
    is_an_arm = _LATER_ARM.search(BRACKETED.sub("", lower[found.end() :])) or (
        counts and _FIRST_ARM.match(lower, counts[0].end)
    )
    return [] if is_an_arm else [Total(_value(found))]


def _from_counts(lower: str, counts: list[Count]) -> Total:
    first = counts[0]
    if settled := _each_arm(lower, first) or _before_the_bracket(lower, first):
        return settled
    if _OUT_OF.fullmatch(lower, 0, first.start) and len(counts) > 1:
        # "Of 300 patients, 120 patients were randomised."
        is_narrowed = _THEN_TOOK_PART.match(lower, counts[1].end) and len(counts) == 2
        first = counts[1] if is_narrowed and not _LATER_ARM.search(lower, counts[1].end) else first
        if lower[counts[0].end : counts[1].start].endswith(", "):
            return Total(first.value, (first,))
    some = _SOME_OF.search(lower, max(0, first.start - 40), first.start)
    if some and _THEN_TOOK_PART.match(lower, first.end):
        return Total(_value(some), (first,))
    groups = _side_by_side(lower, counts)
    if len(groups) == 1 and (
        elided := _ELIDED.search(lower, max(0, first.start - 70), first.start)
    ):
        return Total(_value(elided) + first.value)
    if len(groups) > 1:
        return Total(sum(count.value for count in groups), tuple(groups))
    if others := _other_arms(lower, first):
        return Total(first.value + others, (first,))
    return Total(first.value, (first,), is_whole=not (some or _IN_AN_ARM.match(lower, first.end)))


def _before_the_bracket(lower: str, count: Count) -> Total | None:
    """The 215 of "215 surgeons (43 women)", whose noun we do not know."""
    outer = _OPENS_BRACKET.search(lower, max(0, count.start - 120), count.start)
    return Total(_value(outer)) if outer and _value(outer) > count.value else None


def _other_arms(lower: str, first: Count) -> int:
    """The 28 of "30 patients received A and 28 received B"."""
    if not _FIRST_ARM.match(lower, first.end):
        return 0
    bare = BRACKETED.sub("", lower[first.end :])
    others = [_value(match) for match in _LATER_ARM.finditer(bare)]
    is_breakdown = re.search(r"[:;]|\bwith \d", bare.partition(" and ")[0]) or (
        len(others) > 1 and sum(others) <= first.value
    )
    alike = all(0.3 < other / first.value < 3.3 for other in others)
    return sum(others) if alike and not is_breakdown else 0


def _side_by_side(lower: str, counts: list[Count]) -> list[Count]:
    """The first count and those that stand beside it, as in "20 patients and 18 controls"."""
    groups = counts[:1]
    if len(counts) > 2 and sum(count.value for count in counts[1:]) == counts[0].value:
        return groups
    for count in counts[1:]:
        between = BRACKETED.sub("", lower[groups[-1].end : count.start])
        is_control = bool(
            re.search("control|healthy", between[-25:] + lower[count.start : count.end + 12])
        )
        is_compared = is_control and "compar" in between
        is_listed = _LISTED.search(between) and (between != ", " or len(counts) > 2 or is_control)
        if not (is_listed or (is_control and _SET_AGAINST.search(between))):
            break
        if _BREAKDOWN.search(between) and not (is_compared or "control group" in between):
            break
        groups.append(count)
    return groups


def _each_arm(lower: str, count: Count) -> Total | None:
    """ "Three groups of 10 rats", "(n = 10 per group)"."""
    if not (_EACH.match(lower, count.end) or lower.endswith("groups of ", 0, count.start)):
        return None
    if groups := _GROUPS.search(lower):
        return Total(count.value * int(parse_number(groups[1]) or 0))
    return Total(count.value, is_whole=False)


def _from_n_equals(sentence: Sentence, counts: list[Count]) -> Total:
    lower, first = sentence.lower, counts[0]
    if each := _each_arm(lower, first):
        return each
    before = lower[max(0, first.start - 200) : first.start]
    names_sample = bool(_WHOLE_SAMPLE.search(before) or not before) and not _ARM_NAME.search(before)
    if len(counts) == 1:
        is_arm = RANDOMISED.search(before) and re.search(r"\b(?:to|into)\b", before[-80:])
        # By convention a capital N is the whole sample.
        is_whole = (names_sample or sentence.text[first.start] == "N") and not is_arm
        return Total(first.value, (first,), is_whole)
    rest = sum(count.value for count in counts[1:])
    then_allocated = RANDOMISED.search(lower, first.end, counts[1].start)
    if (len(counts) > 2 and rest == first.value) or (names_sample and then_allocated):
        return Total(first.value, (first,))
    return Total(first.value + rest, tuple(counts))
