"""Whether a trial's arms differ by one ingredient alone."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.content.ingredients import Ingredient
from evidence_atlas.reading.sentences import Sentence
from evidence_atlas.reading.supplements.mentions import Mention
from evidence_atlas.reading.supplements.partners import (
    ASIDE,
    KIND_OF_PRODUCT,
    MIXTURE,
    SHARED,
    partners_of,
    title_mixes,
)

_ALLOCATES = regex(
    r"receiv|assign|allocat|randomi[sz]ed|ingest|consum|\bgiven\b|\btook\b|\btake\b|\beither\b"
    r"|divided|administer|supplemented|conditions|groups:|treatments|placebo"
)
_EACH_ALONE = regex(
    r"factorial|\b2 ?[x×] ?2\b|(?:isolat\w+|individual\w*|separate\w*|independent\w*),? (?:or|and) "
    r"(?:in )?combin|(?:or|and) (?:in |their )?combination of both|\bor both\b|or their combination"
)
_MANY_ARMS = regex(
    r"\b(?:three|four|five|six|[3-6])[ -](?:[\w-]+ ){0,2}"
    r"(?:groups|arms?|conditions|treatments|trials|interventions|beverages|drinks|supplements)\b"
    rf"|alone (?:or|and) (?:in )?combin|{_EACH_ALONE.pattern}"
)
_TWO_ARMS = regex(r"\b(?:two|2)[ -](?:\w+ )?(?:groups|arms?)\b|\b1:1\b(?!:)")
_CARRIER = r"placebo|dextrose|glucose|maltodextrin|carbohydrate|water"
_PLUS_SOMETHING = regex(
    rf"{KIND_OF_PRODUCT}{ASIDE} ?(?:\+|plus |combined with )(?= ?\w)"
    rf"(?! ?(?:[\w./-]+ ){{0,3}}(?:{_CARRIER}|exercis|training|resistance|standard|rt\b|diet))"
)
_SOMETHING_PLUS = regex(rf"\b[a-z]{{3,}}(?: [a-z]+)?{ASIDE} plus (?:[\d.,]+ ?\w{{1,3}} (?:of )?)?$")
_THEN_A_RIVAL = regex(
    rf"{KIND_OF_PRODUCT}{ASIDE}, [a-z]{{5,}}(?: [a-z]+)?{ASIDE},? (?:or|and) (?:an? )?placebo"
)
_ADDED_ON = regex(
    r"adjunct|adjuvant|add-?on|added to|\badding\b|addition of|augment"
    r"|\bplus (?P<shared>[a-z ]{4,30}) (?:versus|vs\.?|compared with) (?P=shared) alone"
    r"|placebo(?: ?\([^()]{1,30}\))? ?(?:plus|\+|with|combined)|(?:plus|\+) ?(?:a )?placebo"
)
_GIVEN_TO_ALL = regex(
    r"in addition to|(?:all|both) (?:\w+ ){0,2}(?:received|were given|were treated|took)"
    r"|\balone\b(?! (?:or|and))"
)
_OPTIONAL = regex(r"with (?:or|and) without (?:[\d.,]+ ?\w{1,3}(?:/\w+)? (?:of )?)?$")
_BETWEEN_ARMS = regex(
    r"\b(?:or|versus|vs|either|whereas|while)\b|,(?!\d)|[;:]|\(?\b(?:\d|[a-e]|i+v?)\)"
)
_JOINER = regex(r"\+|\b(?:plus|and|combin\w+|containing)\b|(?<!supplemented )(?<!treated )\bwith\b")
_ALSO_TOGETHER = regex(
    r"(?:,|;|\bor|\band) [\w() -]{1,30}?(?:\+| plus )|(?:or|and) (?:both|the combin|their combin)"
)
_LISTS_CONTENTS = regex(
    r"(?<!capsule )(?<!capsules )contain(?:ing|ed)|consisting|compris|composed|blend|mixture"
)
_LIST_GOES_ON = regex(r",(?:(?! or )[^;]){0,60}? and (?!placebo)[^;]{1,80}? or ")
_LIST_ENDS_IN_A_DOSE = regex(r", [\d.]+ ?[mµ]?g of [\w -]{1,25},? and [\d.]+ ?[mµ]?g of ")
_HYPHENATED_PARTNER = regex(r"[-/](?!suppl|treat|rich|only|alone|contain|group|based)[a-z]{4}")
_CODE_AFTER = regex(r"(?:-[A-Z]|/)(?!PL|LA|RT|EX)[A-Z]{2,3}\b")
_CODE_BEFORE = regex(r"\b[A-Z][A-Za-z]{1,3}-$")
# Here the arms differ in what people were told that they took.
_BELIEF = regex(r"placebo (?:effect|respons)|decepti|expectan|\bbelie[fv]")
_OPENS_A_SUBJECT = regex(
    r"[:?.] |(?:effects?|efficacy|impact|trial|role|doses?|use|intake|benefits?|utility|safety"
    r"|effectiveness|influence|study|evaluation) of "
    r"|\b(?:responses? to|after|following|by|without|treated with|supplemented with) "
)
_ENDS_THE_SUBJECT = regex(
    r" (?:on|in|under|added to|receiving|among|(?:increase|reduce|improve|enhance|prevent)s?) "
    r"|\([^()]*, $"
)
_WITH_THE_DUMMY = regex(
    r"(?:placebo|control)(?: group)? ?(?:[(+]|plus|with|of|and)(?:(?!\bor\b)[^,;)]){0,25}$"
)
_BRACKETS = regex(r"\([^()]{4,120}\)|\[[^\[\]]{4,120}\]")
_LONGEST_JOINT = 45


class Isolation(NamedTuple):
    """What a trial does with an ingredient that it names beside another treatment."""

    alone: bool
    sentence: Sentence
    added_on: bool = False
    """Every arm got the other treatment."""


def has_many_arms(own: Sequence[Sentence]) -> bool:
    return any(_MANY_ARMS.search(sentence.lower) for sentence in own)


def has_two_arms(own: Sequence[Sentence]) -> bool:
    return any(_TWO_ARMS.search(one.lower) for one in own) and not has_many_arms(own)


def is_listed_with_a_rival(mention: Mention) -> bool:
    """As in "kava, oxazepam or placebo"."""
    return allocates(mention.sentence) and bool(_THEN_A_RIVAL.match(mention.after(140)))


def allocates(sentence: Sentence) -> bool:
    return sentence.role != "title" and bool(_ALLOCATES.search(sentence.lower))


def isolation_of(
    ingredient: Ingredient, given: Sequence[Mention], own: Sequence[Sentence], many_arms: bool
) -> Isolation | None:
    """None when nothing suggests that it had a partner. `own` starts with the title."""
    mine = [mention for mention in given if mention.ingredient == ingredient.id]
    if own[0].part == "title" and _BELIEF.search(own[0].lower):
        return Isolation(False, own[0])
    mixed = _mixed_in(ingredient, mine, given, own[0])
    if not mixed:
        return None
    is_subject = _is_subject(mine[0])
    if not is_subject and MIXTURE.search(own[0].lower):
        return Isolation(False, mixed)
    if mine[0].sentence is not own[0] and _is_background(mine, given, many_arms):
        return Isolation(False, mixed)
    for mention in mine:
        lower = mention.sentence.lower
        has_arms = is_subject and (many_arms or _ALSO_TOGETHER.search(lower))
        if ("placebo" in lower or has_arms) and _is_sole_arm(mention, given):
            return Isolation(True, mention.sentence)
    if (
        is_subject
        and not _is_always_paired(mine, given)
        and (factorial := next((s for s in own if _EACH_ALONE.search(s.lower)), None))
    ):
        return Isolation(True, factorial)
    added = None if many_arms else _added_on(mine, given, own)
    return Isolation(True, added, added_on=True) if added else Isolation(False, mixed)


def _is_background(mine: Sequence[Mention], given: Sequence[Mention], many_arms: bool) -> bool:
    """What the title leaves out is often the dummy, or what the dummy's arm also got."""
    if any(_WITH_THE_DUMMY.search(one.before(40)) for one in mine):
        return True
    return not many_arms and any(one.sentence.part == "title" for one in given)


def _is_subject(mention: Mention) -> bool:
    """It is what the title tests, unlike the protein in "Effects of elmol in protein powder"."""
    if mention.sentence.part != "title":
        return False
    clause = _OPENS_A_SUBJECT.split(mention.sentence.lower[: mention.start])[-1]
    return not _ENDS_THE_SUBJECT.search(clause)


def _with(mention: Mention, mentions: Sequence[Mention]) -> list[Mention]:
    return [one for one in mentions if one.sentence is mention.sentence]


def _beside(mention: Mention, given: Sequence[Mention]) -> list[Mention]:
    """The other ingredients of its sentence."""
    return [one for one in _with(mention, given) if one.ingredient != mention.ingredient]


def _mixed_in(
    ingredient: Ingredient, mine: Sequence[Mention], given: Sequence[Mention], title: Sentence
) -> Sentence | None:
    # What the title is not about is a part of, or a background to, what it is about.
    if not _is_subject(mine[0]):
        return title
    titled = _with(mine[0], mine)
    if _beside(titled[0], given) or title_mixes(titled, ingredient.blend):
        return titled[0].sentence
    for mention in mine:
        joined = any(_are_joined(mention, other) for other in _beside(mention, given))
        if (joined or _has_a_plus(mention, mine)) and allocates(mention.sentence):
            return mention.sentence
    return None


def _is_always_paired(mine: Sequence[Mention], given: Sequence[Mention]) -> bool:
    """In a factorial trial of iron with folic acid against zinc, the pair is one factor."""
    allocated = [mention for mention in mine if allocates(mention.sentence)]
    return len(allocated) > 1 and all(
        any(_are_joined(mention, other) for other in _beside(mention, given))
        and not re.search(r"placebo and|and placebo|and/or", mention.sentence.lower)
        for mention in allocated
    )


def _has_a_plus(mention: Mention, mine: Sequence[Mention]) -> bool:
    """It is added to something other than itself, a carrier or an activity."""
    gaps = [one.start - mention.start for one in _with(mention, mine)]
    if not any(0 < gap < _LONGEST_JOINT for gap in gaps) and _PLUS_SOMETHING.match(
        mention.after(70)
    ):
        return True
    leading = _SOMETHING_PLUS.search(mention.before(70)) if min(gaps) == 0 else None
    return bool(leading and not (SHARED.search(leading[0]) or re.search(_CARRIER, leading[0])))


def _are_joined(one: Mention, other: Mention) -> bool:
    first, second = sorted((one, other), key=lambda mention: mention.start)
    between = _BRACKETS.sub("", one.sentence.lower[first.end : second.start])
    if len(between) > _LONGEST_JOINT or re.search(r"\b(?:or|versus|vs|group)\b", between):
        return False
    return bool(_JOINER.search(between)) or "," in between or between.strip() in ("/", "-")


def _is_sole_arm(mention: Mention, given: Sequence[Mention]) -> bool:
    if not allocates(mention.sentence) or mention.sentence.role == "aim":
        return False
    lower = _BRACKETS.sub(lambda found: " " * len(found[0]), mention.sentence.lower)
    in_brackets = not lower[mention.start : mention.end].strip()
    if in_brackets or _LISTS_CONTENTS.search(lower, 0, mention.start):
        return mention.after(6) == " alone"
    cuts = [cut.span() for cut in _BETWEEN_ARMS.finditer(lower)]
    start = max((end for _, end in cuts if end <= mention.start), default=0)
    end = min((begin for begin, _ in cuts if begin >= mention.end), default=len(lower))
    if (start, end) == (0, len(lower)):
        return False
    start = max(start, mention.start - 40)
    if any(start <= other.start < end for other in _beside(mention, given)):
        return False
    # "A, B and C or placebo" lists one arm's contents; "A, B or placebo" lists arms.
    if "placebo" not in lower and _LIST_ENDS_IN_A_DOSE.match(lower, end):
        return False
    if _LIST_GOES_ON.match(lower, end):
        return bool(_ALSO_TOGETHER.search(lower))
    # Its own names may be joined, as in "EPA and DHA".
    names = [one for one in _with(mention, given) if start <= one.start < end] or [mention]
    first, last = min(one.start for one in names), max(one.end for one in names)
    arm = f"{lower[start:first]} {lower[last : min(end, last + 30)]}"
    if _HYPHENATED_PARTNER.match(lower, last) or _is_in_a_pairs_code(mention):
        return False
    return "placebo" in arm or not _JOINER.search(arm)


def _is_in_a_pairs_code(mention: Mention) -> bool:
    """As "ELM" is in "ELM-OAK"."""
    text = mention.sentence.text
    before = text[max(0, mention.start - 6) : mention.start]
    return bool(_CODE_AFTER.match(text, mention.end) or _CODE_BEFORE.search(before))


def _added_on(
    mine: Sequence[Mention], given: Sequence[Mention], own: Sequence[Sentence]
) -> Sentence | None:
    for mention in mine:
        if _OPTIONAL.search(mention.before(50)) or _only_it_differs(mention, given):
            return mention.sentence
    title = own[0]
    if not _is_subject(mine[0]) or _beside(mine[0], given):
        return None
    if MIXTURE.search(title.lower) and "combin" not in title.lower:
        return None
    # That everyone got something says nothing of a partner that the title names.
    is_paired = title_mixes(_with(mine[0], mine), blend=False)
    partners = list(partners_of(mine[0], _with(mine[0], mine)[-1]))
    for sentence in own:
        if is_paired and sentence is not title and not _in_both_arms(partners, sentence):
            continue
        if _ADDED_ON.search(sentence.lower) or (
            not is_paired and _GIVEN_TO_ALL.search(sentence.lower)
        ):
            return sentence
    return None


def _in_both_arms(partners: Sequence[str], sentence: Sentence) -> bool:
    named = [partner.split()[0] for partner in partners if partner.strip()]
    return allocates(sentence) and all(sentence.lower.count(name) > 1 for name in named)


def _only_it_differs(mention: Mention, given: Sequence[Mention]) -> bool:
    """As in "A plus B, or B", where each other ingredient is named for both arms."""
    lower = mention.sentence.lower
    if " or " not in lower or not allocates(mention.sentence):
        return False
    same = _with(mention, given)
    sides = Counter(
        key for key, _ in {(m.ingredient, m.start < lower.rindex(" or ")) for m in same}
    )
    return sides.pop(mention.ingredient) == 1 and set(sides.values()) == {2}
