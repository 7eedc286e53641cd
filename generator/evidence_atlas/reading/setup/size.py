"""How many took part. Those randomised outrank those enrolled, analysed or merely counted."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from evidence_atlas.reading.cues import Cues
from evidence_atlas.reading.cues.subjects import SPECIES
from evidence_atlas.reading.numbers import NUMBER, parse_number
from evidence_atlas.reading.sentences import Sentence
from evidence_atlas.reading.setup.counts import ANIMALS, PEOPLE, Count, counted_in, n_equals_in

_IS_ANIMAL = re.compile(ANIMALS)
_RANDOMISED = re.compile(r"randomi[sz]ed|randomly|randomi[sz]ation|assigned|allocated")
_ENROLLED = re.compile(
    r"enrol|recruit|includ|entered|participat|took part|accrued|studied|total of|sample|cohort"
    r"|volunteered|consisted|compris|involv|conducted|carried out|performed (?:in|on)|divided"
)
_ANALYSED = re.compile(r"complet|analy[sz]|evalua[bt]|assessable|available|responded")
_SCREENED_AFTER = re.compile(
    r"[^,;\d]{0,50}?\b(?:screened|approached|invited|contacted|assessed for eligib|excluded"
    r"|required|needed|planned|withdr[ae]w|dropped|died|lost to|declined|refused|discontinued)"
)
_SCREENED_BEFORE = re.compile(
    r"(?:screen(?:ed|ing)|invited|approached|excluding|excluded|target(?: sample)?(?: size)?|planned"
    r"|required|sent to|mailed to) (?:of |to |a total of )?$"
)
_IN_AN_ARM = re.compile(
    r" ?(?:\([^()]*\) )?(?:were |was )?(?:included |enrolled )?(?:in|from) "
    r"(?:the (?:[\w/+-]+ ){1,5}(?:group|arm)|(?:group|arm) \w)\b"
)
_EACH = re.compile(
    r"[ ,]{0,2}(?:\w+ )?(?:each|(?:in|for) each|per (?:group|arm|treatment)|/ ?group)\b"
)
_GROUPS = re.compile(r"\b(two|three|four|five|six|[2-6]) (?:[\w-]+ ){0,2}(?:groups|arms)")
_AN_OUTCOME = re.compile(r" ?\([\d.]+ ?%| (?:had|experienced|developed|reported|showed|achieved)\b")
_PART_OF = re.compile(
    r"(?:\d|\)|one|two|three|four|five|six|seven|eight|nine|ten) (?:out )?of (?:the )?$"
)
_BARE_TOTAL = re.compile(
    rf"(?:[,;] |\band |^)(?:a total of )?(?P<number>{NUMBER}) (?:\([^()]{{1,20}}\) )?"
    r"(?:of (?:whom|them|these) )?(?:were |was |underwent )(?:\w+ and )?(?:random|enrolled|included)"
    r"(?!\w* (?:\w+ )?(?:to|in) .{1,80}\band \d)"
)
_SECOND_ARM = re.compile(
    rf"(?:\band|\bwhile|\bwhereas|;|,) (?:the (?:other|remaining) |another )?(?P<number>{NUMBER}) "
    rf"(?:{PEOPLE} )?(?:\([\d.]+ ?%\) )?(?:were |was )?(?:randomly )?"
    r"(?:to|in|received|assigned|allocated|randomi[sz]ed|treated|underwent|served|given)\b"
)
_FIRST_ARM = re.compile(
    r" (?:\([\d.]+ ?%\) )?(?:were |was )?(?:randomly )?"
    r"(?:to|in|received|(?:assigned|allocated|randomi[sz]ed) (?:to|in)|treated|underwent|given)\b"
)
_BREAKDOWN = re.compile(r"[(:;]|includ|compris|consist|of wh|of the|among|divided|random|\bwere\b")
_JOINED = re.compile(
    r"(?:\band|,|\bvs\.?|versus|\bto|\bwith|\bplus|as well as|\bfrom|\bin) (?:a group of )?$"
)
_WHOLE_SAMPLE = re.compile(
    rf"(?:{PEOPLE}|{ANIMALS}|sample|cohort|total|study|trial)\b[^()]{{0,70}}[(\[]?[^()]{{0,30}}$"
)
_ARM_NAME = re.compile(r"(?:group|arm|placebo|controls?)\W{1,3}(?:\w+\W{1,3})?$")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


class Standing(IntEnum):
    """How surely a count is the study's size."""

    PARTIAL = 0
    IN_RESULTS = 1
    ANALYSED = 2
    STATED = 3
    RANDOMISED = 4


class Size(NamedTuple):
    value: int
    standing: Standing
    sentence: Sentence
    counts: tuple[Count, ...] = ()
    """The counts that were added up, or the one that stands alone."""


def size_of(cues: Cues, animals: bool = False) -> Size | None:
    nouns = tuple(SPECIES) if animals else ("people", "taking_part", "healthy_controls", "counted")
    own = set(cues.own_sentences)
    candidates = [
        sentence
        for sentence in cues.sentences
        if (sentence in own or not cues.holds(sentence, "earlier_work", "outlook"))
        and (cues.holds(sentence, "animal", "random", *nouns) or "=" in sentence.lower)
    ]
    in_body = (s for s in cues.body if s.role in ("methods", "results") and "random" in s.lower)
    return best_size(candidates, animals) or best_size(list(in_body), animals)


def best_size(sentences: Sequence[Sentence], animals: bool = False) -> Size | None:
    sizes: list[Size] = []
    for sentence in sentences:
        sizes.extend(_sizes_in(sentence, animals))
        if (
            sizes
            and sizes[-1].standing == Standing.RANDOMISED
            and sizes[-1].counts[:1]
            and sizes[-1].counts[0].phrase
            and len(sizes) == 1
        ):
            break
    usable = [size for size in sizes if size.standing > Standing.PARTIAL and size.value > 1]
    if not usable:
        return None
    best = max(usable, key=lambda size: size.standing)
    # One arm may be randomised in a sentence of its own, after the total was given.
    for earlier in usable[: usable.index(best)]:
        if earlier.standing >= Standing.STATED and earlier.value >= 1.7 * best.value:
            return earlier if not re.search(r"\bof\b", best.sentence.lower[:20]) else best
    if best.standing == Standing.IN_RESULTS:
        return best if best.value == max(size.value for size in sizes) else None
    return best


def _sizes_in(sentence: Sentence, animals: bool) -> Iterator[Size]:
    lower = sentence.lower
    counts = [
        count
        for count in counted_in(lower)
        if bool(_IS_ANIMAL.fullmatch(count.noun)) == animals and not _is_screened(lower, count)
    ]
    standing = _standing(sentence)
    if bare := ("were " in lower or "underwent" in lower) and _BARE_TOTAL.search(lower):
        value = int(parse_number(bare["number"]) or 0)
        if not _SECOND_ARM.search(lower, bare.end()):
            yield Size(value, standing, sentence)
    if counts:
        yield _from_counts(sentence, _outermost(lower, counts), standing)
    elif equals := n_equals_in(lower):
        yield _from_n_equals(sentence, equals, standing)


def _standing(sentence: Sentence) -> Standing:
    lower = sentence.lower
    if _RANDOMISED.search(lower) and not re.search(r"\bcompleted\b.*random", lower):
        return Standing.RANDOMISED
    if _ENROLLED.search(lower) or sentence.role in ("methods", "aim", "title"):
        return Standing.STATED
    return Standing.ANALYSED if _ANALYSED.search(lower) else Standing.IN_RESULTS


def _is_screened(lower: str, count: Count) -> bool:
    after = _SCREENED_AFTER.match(lower, count.end)
    return bool(
        (after and not _RANDOMISED.search(after[0]) and not _ENROLLED.search(after[0]))
        or _SCREENED_BEFORE.search(lower[max(0, count.start - 40) : count.start])
    )


def _outermost(lower: str, counts: list[Count]) -> list[Count]:
    """Counts in brackets break down one outside them, if there is one."""
    brackets = [match.span() for match in _BRACKETED.finditer(lower)] if len(counts) > 1 else []
    outside = [c for c in counts if not any(start < c.start < end for start, end in brackets)]
    return outside or counts


def _from_counts(sentence: Sentence, counts: list[Count], standing: Standing) -> Size:
    lower, first = sentence.lower, counts[0]
    before = lower[: first.start]
    if each := _each_arm(sentence, first, standing):
        return each
    if (
        len(counts) > 1
        and re.search(r"\b(?:of|among|from) (?:the |a total of )?$", before[-25:])
        and len(before) < 25
    ):
        if _RANDOMISED.search(lower, counts[1].end) and not _SECOND_ARM.search(
            lower, counts[1].end
        ):
            return Size(counts[1].value, standing, sentence, (counts[1],))
    groups = _groups(lower, counts)
    total = sum(count.value for count in groups)
    if len(groups) == 1 and _FIRST_ARM.match(lower, first.end):
        others = [
            int(parse_number(m["number"]) or 0) for m in _SECOND_ARM.finditer(lower, first.end)
        ]
        if (
            others
            and all(0.3 < other / first.value < 3.3 for other in others)
            and not 0.85 < sum(others) / first.value <= 1 + (len(others) == 1) * -1
        ):
            return Size(
                total + sum(others),
                max(standing, Standing.ANALYSED)
                if standing > Standing.IN_RESULTS
                else Standing.PARTIAL,
                sentence,
            )
    if len(groups) == 1 and _IN_AN_ARM.match(lower, first.end):
        standing = Standing.PARTIAL
    elif standing == Standing.IN_RESULTS and not _PART_OF.search(before):
        is_whole = re.search(r"\b(?:of|among|all|in|from) (?:the )?$", before) or not before
        if (
            _AN_OUTCOME.match(lower, first.end)
            or "%" in lower[first.start : first.end]
            or not is_whole
        ):
            standing = Standing.PARTIAL
    return Size(total, standing, sentence, tuple(groups))


def _groups(lower: str, counts: list[Count]) -> list[Count]:
    """The first count and those that stand beside it, as in "20 patients and 18 controls"."""
    groups = counts[:1]
    if len(counts) > 2 and sum(count.value for count in counts[1:]) == counts[0].value:
        return groups
    for count in counts[1:]:
        between = _BRACKETED.sub("", lower[groups[-1].end : count.start])
        is_control = (
            "control" in lower[count.start : count.end + 12]
            or "healthy" in lower[count.start : count.end]
        )
        breaks_down = _BREAKDOWN.search(between) and (
            count.value < counts[0].value or len(groups) > 1
        )
        if not _JOINED.search(between) or (
            breaks_down and not (is_control and "compar" in between)
        ):
            break
        if not is_control and not re.search(r"(?:\band|,|\bvs\.?|versus) $", between):
            break
        if between.strip() == "," and len(counts) == 2 and not is_control:
            break
        groups.append(count)
    return groups


def _each_arm(sentence: Sentence, count: Count, standing: Standing) -> Size | None:
    """ "Three groups of 10 rats", "(n = 10 per group)"."""
    lower = sentence.lower
    if not (_EACH.match(lower, count.end) or lower.endswith("groups of ", 0, count.start)):
        return None
    if groups := _GROUPS.search(lower):
        return Size(count.value * int(parse_number(groups[1]) or 0), standing, sentence)
    return Size(count.value, Standing.PARTIAL, sentence)


def _from_n_equals(sentence: Sentence, counts: list[Count], standing: Standing) -> Size:
    lower, first = sentence.lower, counts[0]
    if each := _each_arm(sentence, first, standing):
        return each
    values = [count.value for count in counts]
    before = lower[: first.start]
    is_whole = bool(_WHOLE_SAMPLE.search(before) or not before.strip()) and not _ARM_NAME.search(
        before
    )
    if standing == Standing.IN_RESULTS:
        standing = Standing.PARTIAL
    if len(counts) == 1:
        is_arm = bool(_RANDOMISED.search(before)) and bool(
            re.search(r"\b(?:to|into)\b", before[-80:])
        )
        is_whole = is_whole and not is_arm or "N" in sentence.text[first.start] and not is_arm
        return Size(first.value, standing if is_whole else Standing.PARTIAL, sentence, (first,))
    allocation = _RANDOMISED.search(lower, first.end, counts[1].start)
    if (len(counts) > 2 and sum(values[1:]) == first.value) or (is_whole and allocation):
        return Size(first.value, standing, sentence, (first,))
    return Size(sum(values), min(standing, Standing.STATED), sentence, tuple(counts))
