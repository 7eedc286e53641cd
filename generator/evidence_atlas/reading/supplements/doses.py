"""The daily elemental dose that a paper says was given."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.content.ingredients import Ingredient
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.supplement_use import Dose
from evidence_atlas.reading.sentences import Sentence
from evidence_atlas.reading.supplements.mentions import Mention
from evidence_atlas.reading.supplements.schedules import times_a_day
from evidence_atlas.reading.supplements.units import (
    Amount,
    amounts_in,
    band_edges,
    daily_range,
    mg_per_unit,
    tidy,
)

_FILLER = (
    r"(?:of|oral|orally|elemental|supplemental|pure|an?|the|daily|weekly|monthly|per|day|d|week"
    r"|doses?|capsules?|tablets?|once|twice|three|times|as|either|dietary|standardi[sz]ed|1|wk"
    r"|x|bm|bw|powdered|concentrated|total)"
)
# Between an amount and the name after it: "500 mg/day of oral magnesium".
_LEADS_TO_NAME = regex(rf"(?:[\s/·•∙・*.()⁻¹−-]|\b{_FILLER}\b){{0,24}}")
# Between a name and its amount there may be anything but another arm or substance.
_BREAKS_FROM_NAME = regex(r"placebo|\b(?:or|and|plus|versus|vs|than|intake|control)\b|\+|\)[,;]")
_LONGEST_GAP = 70
_END_OF_SCHEDULE = regex(
    r"\b(?:followed|then|while|whereas|in addition|training|exercise)\b|;"
    r"|\bfor \w+ (?:day|week|month)"
)
_THEN = regex(r"followed by|\bthen\b|maintenance|thereafter|subsequently")
_NEXT_ARM = regex(r"^(?:/\w+| daily)?(?: ?\([^()]{1,20}\))?,? (?:or |and )?$")
_NAMES_NOTHING = regex(r"(?:/\w+| per day| daily)?(?: ?[(),;.]| for | or | and )")
_OR_PLACEBO = regex(r"or (?:an? )?placebo(?: \([^()]{1,20}\))* (?:\(|at a dose of )$")
_LOADING = regex(r"\bload(?:ing|ed)?\b")
_ANOTHER_SUBSTANCE = regex(
    r"[^a-z]{0,8}(?:d(?:ay)?\b[^a-z]{0,6})?(?:of )?(?:an? )?"
    r"(?:placebo|\w+ose\b|\w*dextrin|carbohydrate|starch|\w+ oil|water)"
)
_NOT_A_DOSE = regex(r"(?:[<>≤≥±]|less than|more than|below|above|intake (?:of|was))\s?$")

# Times the highest band's edge. Beyond it an amount is a bolus unless said to be daily.
_LARGEST_UNSCHEDULED = 8
# Times the bands' outer edges. Beyond it the amount was misread.
_LARGEST_STRETCH = 60


class _Stated(NamedTuple):
    amount: Amount
    mention: Mention
    times: float | None


def dose_of(
    ingredient: Ingredient, form: str | None, mentions: Sequence[Mention], adults: bool
) -> Fact[Dose] | None:
    """`mentions` are of every ingredient, so that each amount goes to the name beside it."""
    own = (one.sentence for one in mentions if one.ingredient == ingredient.id)
    for sentence in sorted(dict.fromkeys(own), key=lambda one: one.role != "methods"):
        beside = [one for one in mentions if one.sentence is sentence]
        stated = _maintenance(sentence, list(_stated_in(sentence, beside, ingredient.id)))
        # Where both are given, the ingredient's own weight is surer than the compound's.
        elemental = [one for one in stated if _is_elemental(one)]
        unmixed = [one for one in stated if ingredient.share_of(one.mention.form) == (1, 1)]
        stated = elemental or unmixed or stated
        usable = [one for one in stated if adults or not one.amount.per_kg]
        ranges = [mg for one in usable if (mg := _daily_mg(one, ingredient, form))]
        if ranges:
            low, high = _sum_of_parts(usable, ingredient, form) or (
                min(mg[0] for mg in ranges),
                max(mg[1] for mg in ranges),
            )
            written = dict.fromkeys(sentence.text[s.amount.start : s.amount.end] for s in usable)
            dose = Dose(low=tidy(low), high=tidy(high), as_written=", ".join(written))
            return Fact(value=dose, span=sentence.span)
    return None


def owner_of(amount: Amount, mentions: Sequence[Mention]) -> Mention | None:
    """The name that an amount belongs to, among those of its sentence."""
    lower = mentions[0].sentence.lower
    following = min((m for m in mentions if m.start >= amount.end), key=_start, default=None)
    if following and _LEADS_TO_NAME.fullmatch(lower, amount.end, following.start):
        # "20 g of nitrate-rich extract" weighs the extract.
        return None if following.after(5) == "-rich" else following
    if _ANOTHER_SUBSTANCE.match(lower, amount.end):
        return None
    preceding = max((m for m in mentions if m.end <= amount.start), key=_start, default=None)
    if preceding and amount.start - preceding.end <= _LONGEST_GAP:
        return None if _BREAKS_FROM_NAME.search(lower, preceding.end, amount.start) else preceding
    return None


def _start(mention: Mention) -> int:
    return mention.start


def _stated_in(sentence: Sentence, mentions: Sequence[Mention], wanted: str) -> Iterator[_Stated]:
    lower = sentence.lower
    amounts = list(amounts_in(lower))
    owner = None
    for index, amount in enumerate(amounts):
        opens = amounts[index - 1].end if index else 0
        closes = amounts[index + 1].start if index + 1 < len(amounts) else len(lower)
        before, after = lower[opens : amount.start], lower[amount.end : closes][:90]
        goes_on = _THEN.search(before) or (_NEXT_ARM.search(before) and _NAMES_NOTHING.match(after))
        carried = owner if goes_on and not _ANOTHER_SUBSTANCE.match(after) else None
        shared = _for_both_arms(before, after, mentions) if len(amounts) == 1 else None
        owner = owner_of(amount, mentions) or carried or shared
        if owner and owner.ingredient == wanted and not _NOT_A_DOSE.search(before):
            # Words after an earlier amount are that amount's schedule, not this one's.
            lead = before[-12:] if index else before[-50:]
            yield _Stated(amount, owner, times_a_day(lead, _END_OF_SCHEDULE.split(after)[0]))


def _for_both_arms(before: str, after: str, mentions: Sequence[Mention]) -> Mention | None:
    """As in "psyllium or placebo (10 g/day)"."""
    is_only_name = len({mention.ingredient for mention in mentions}) == 1
    is_shared = _OR_PLACEBO.search(before[-70:]) and _NAMES_NOTHING.match(after)
    return mentions[0] if is_only_name and is_shared else None


def _maintenance(sentence: Sentence, stated: list[_Stated]) -> list[_Stated]:
    """After a loading phase, only what was taken afterwards."""
    if len(stated) < 2:
        return stated
    lower = sentence.lower
    if then := _THEN.search(lower, stated[0].amount.end):
        return [one for one in stated if one.amount.start > then.start()] or stated[-1:]
    return stated[-1:] if _LOADING.search(lower) else stated


def _sum_of_parts(
    stated: list[_Stated], ingredient: Ingredient, form: str | None
) -> tuple[float, float] | None:
    parts = {
        key: mg
        for one in stated
        if (key := one.mention.form) and ingredient.forms[key].part
        if (mg := _daily_mg(one, ingredient, form))
    }
    lower = stated[0].mention.sentence.lower
    if len(parts) < 2 or " or " in lower[stated[0].amount.end : stated[-1].amount.start]:
        return None
    return sum(mg[0] for mg in parts.values()), sum(mg[1] for mg in parts.values())


def _is_elemental(stated: _Stated) -> bool:
    amount = stated.amount
    lower = stated.mention.sentence.lower
    return "element" in lower[amount.end : amount.end + 22] or lower.endswith(
        ("elemental", "equivalent to"), 0, max(0, amount.start - 1)
    )


def _daily_mg(
    stated: _Stated, ingredient: Ingredient, form: str | None
) -> tuple[float, float] | None:
    amount, mention, times = stated
    # "500 mg magnesium oxide" weighs the compound; "300 mg magnesium, as oxide" the element.
    named = mention.form or (form if form == ingredient.assumed_form else None)
    compound = bool(named) and not _is_elemental(stated) and not mention.before(5).endswith("as ")
    factor = mg_per_unit(ingredient, named or form, amount.unit, compound)
    if not factor:
        return None
    low, high = daily_range(amount, factor, times)
    if not (edges := band_edges(ingredient)):
        return low, high
    if compound and high < edges[0] / 2:
        # Too little to be a likely dose: authors often name the salt and weigh the element.
        high /= ingredient.share_of(named)[1]
    largest = edges[-1] * (_LARGEST_STRETCH if times else _LARGEST_UNSCHEDULED)
    return (low, high) if edges[0] / _LARGEST_STRETCH <= high <= largest else None
