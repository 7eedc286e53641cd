"""What a supplement was compared with."""

import re
from collections.abc import Sequence

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.supplement_use import Control
from evidence_atlas.reading.sentences import Sentence

_ZERO_DOSE = regex(r"\b(?:of|either|ingested|received) 0(?: ?mg[\w/.-]{0,6})?(?: \(\w+\))?, \d")
_PLACEBO = regex(r"(?<!no )(?<!non-)(?<!without a )placebo")
_INERT = (
    r"(?:maltodextrin|dextrose|cellulose|starch|lactose|carbohydrate|glucose|sucrose|decaffeinated"
    r"|(?:corn|olive|sunflower|safflower|soybean|mineral|paraffin) oil|iso-?(?:caloric|energetic)"
    r"|(?:sodium|potassium) chloride|nitrate-depleted)"
)
_DUMMY = regex(
    rf"\bpla\b|\b(?:or|versus|vs\.?) (?:(?!and |plus |with )[\w./-]+ ){{0,4}}"
    rf"{_INERT}(?! ?(?:\+|plus|and|with|/))"
)
_NO_SUPPLEMENT = regex(
    r"\b(?:no|without|non)[ -](?:\w+ )?(?:supplement|treatment|intervention)"
    r"|un(?:supplemented|treated)|(?:usual|standard|routine) (?:care|treatment|therapy)"
    r"|\bcontrols\b|\bcontrol(?: group| condition| arm| drink| beverage| session| \(|,)|\(control"
    r"|(?:\bor|\band|\bto|\bvs\.?|versus|\bas|\bthan|\))(?: an?| the)? control\b|\bor water\b"
    r"|with (?:or|and) without|\balone\b|or not to receive"
    r"|(?:only|received) (?:conventional|standard|routine)|supplemented (?:and|or) non|\bor none\b"
    r"|control (?:and|or) (?:the )?(?:intervention|experimental|treatment)|without or with"
)
# These outrank talk of doses or of a comparison.
_PLAINLY_NOTHING = regex(
    r"unsupplemented|\b(?:or|and|versus|vs\.?) (?:no (?:supplement|treatment|intervention)|none\b)"
    r"|received no (?:supplement|treatment|intervention)"
    r"|\bplus (?P<shared>[a-z ]{4,30}) (?:versus|vs\.?|compared with) (?P=shared) alone"
)
_ACTIVE = regex(
    r"\b(?:versus|vs|compar(?:ed|ison|ing|ative)|non-?inferior\w*|as effective as|equivalen\w+)\b"
)
_DOSES = regex(
    r"\b(?:high|low)(?:er)?[ -]dose|\b(?:two|three|different|\d) (?:different )?(?:\w+ ){0,2}"
    r"(?<!divided )(?<!daily )(?:doses|dosages|regimens)"
    r"|dose[ -](?:response|comparison|ranging)|standard[ -]dose"
    r"|\btiming\b|dosing (?:regimen|strateg)"
)
_PLACEBO_ARM = regex(r"placebo(?![ -]control)|\bpla?\b")
_VERSUS = regex(r"\b(?:versus|vs)\b")
# With a dummy for each treatment, a head-to-head trial mentions placebo and has no placebo arm.
_NO_PLACEBO_ARM = regex(
    r"double[ -]dummy|non-?inferiority|active[ -](?:control|comparator)"
    r"|(?:high|higher)[ -](?:dose )?(?:versus|vs\.?|or) (?:low|standard)"
    r"|(?:with|than) the standard[ -]dose"
)


def control_of(own: Sequence[Sentence], results: Sequence[Sentence]) -> Fact[Control] | None:
    """`own` are the sentences that say how this study was run, the title first."""
    title, every = own[:1], (*own, *results)
    placebo = _first(_PLACEBO, every)
    head_to_head = placebo and (_first(_NO_PLACEBO_ARM, own) or _first(_VERSUS, title))
    if head_to_head and not _first(_PLACEBO_ARM, (*title, *results)):
        return Fact(value="active", span=head_to_head.span)
    if placebo:
        return Fact(value="placebo", span=placebo.span)
    ranked: tuple[tuple[Control, re.Pattern[str], Sequence[Sentence]], ...] = (
        ("placebo", _DUMMY, own),
        ("placebo", _ZERO_DOSE, own),
        ("no_supplement", _PLAINLY_NOTHING, own),
        ("other_dose", _DOSES, title),
        ("active", _ACTIVE, title),
        ("other_dose", _DOSES, own),
        ("no_supplement", _NO_SUPPLEMENT, every),
        ("active", _ACTIVE, every),
    )
    for control, pattern, sentences in ranked:
        if sentence := _first(pattern, sentences):
            return Fact(value=control, span=sentence.span)
    return None


def compares_doses(own: Sequence[Sentence]) -> bool:
    return _first(_DOSES, own) is not None


def _first(pattern: re.Pattern[str], sentences: Sequence[Sentence]) -> Sentence | None:
    return next((sentence for sentence in sentences if pattern.search(sentence.lower)), None)
