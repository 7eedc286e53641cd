"""What a supplement was compared with, and whether the arms differ by it alone."""

import re
from collections.abc import Iterator, Sequence

from evidence_atlas.content.ingredients import Ingredient
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.supplement_use import Control
from evidence_atlas.reading.sentences import Sentence
from evidence_atlas.reading.supplements.mentions import Mention

_PLACEBO = re.compile(r"(?<!no )(?<!non-)(?<!without a )placebo|\bsham\b|maltodextrin|\bpla\b")
_NO_SUPPLEMENT = re.compile(
    r"\b(?:no|without|non)[ -](?:\w+ )?(?:supplement|treatment|intervention)|un(?:supplemented|treated)"
    r"|(?:usual|standard|routine) (?:care|treatment|therapy)|\bcontrols?\b(?! (?:of|trial|study))"
    r"|with or without|with and without|\balone\b"
)
_ACTIVE = re.compile(
    r"\b(?:versus|vs|compar(?:ed|ison|ing|ative)|non-?inferior\w*|as effective as|equivalen\w+)\b"
)
_DOSES = re.compile(
    r"\b(?:high|low)(?:er)?[ -]dose|\b(?:two|three|different|\d) (?:different )?(?:\w+ ){0,2}"
    r"(?:doses|dosages|regimens)|dose[ -](?:response|comparison|ranging)|standard[ -]dose"
)
_ALLOCATES = re.compile(
    r"receiv|assign|allocat|randomi[sz]ed|ingest|consum|\bgiven\b|\btook\b|\btake\b|\beither\b"
    r"|divided|administer|supplemented|conditions|groups:|treatments|placebo"
)
_MANY_ARMS = re.compile(
    r"\b(?:three|four|five|six|[3-6])[ -](?:[\w-]+ ){0,2}"
    r"(?:groups|arms?|conditions|treatments|trials|interventions|beverages|drinks|supplements)\b"
    r"|factorial|\b2 ?[x×] ?2\b|alone (?:or|and) (?:in )?combin"
)
_MIXTURE = re.compile(
    r"multi-?(?:ingredient|nutrient|component)|pre-?workout|energy (?:drink|shot)|\bblend\b|cocktail"
    r"|\bmixture\b|co-?supplement|co-?administ|co-?ingest|\bcombin(?:ation|ed|ing)\b|nutraceutical"
    r"|\bcontaining\b|-containing|\benriched\b|-rich\b|\bfortifi|\bformula\b|poly-?herbal|thermogenic"
)
_KIND_OF_PRODUCT = r"(?:[ -](?:supplement\w*|extracts?|oil|juice|powder|therapy|ingestion|intake))?"
_JOINS_AFTER = re.compile(
    rf"{_KIND_OF_PRODUCT}(?: ?\([^()]{{1,50}}\))?"
    r"(?:,? (?:and|plus|with|&|and/or|combined with|in combination with|along with|together with) "
    r"| ?[+/] ?|, |-(?=[a-z]))(?P<partner>[^,:;]{1,45})"
)
_JOINS_BEFORE = re.compile(
    r"(?P<partner>[\w-]+(?: [\w-]+)?)(?: ?\([^()]{1,50}\))?"
    r"(?:,? (?:and|plus|&|and/or|combined with|in combination with|along with) | ?[+/] ?)"
    r"(?:[\d.,]+ ?\w{1,3}(?:/\w+)? (?:of )?)?$"
)
# What every arm may do without making the supplement a mixture.
_SHARED = re.compile(
    r"training|exercis|\bdiet\b|restriction|rehabilitation|lifestyle|physical activity|placebo"
    r"|sleep|standard|conventional|counsel|program|education|weight[- ]loss"
)
_NOT_A_PARTNER = re.compile(
    r"(?:its|their|the|an?|but|not|in|on|as|at|for|induced|based|related|supplement\w*|treated|dose"
    r"|risk|incidence|prevention|or|no|effects?|mediated|only|alone)\b"
)
_ADDED_ON = re.compile(
    r"adjunct|adjuvant|add-?on|added to|\badding\b|addition of|augment|in addition to"
    r"|(?:all|both) (?:\w+ ){0,2}(?:received|were given|were treated|took)"
    r"|placebo(?: ?\([^()]{1,30}\))? ?(?:plus|\+|with|combined)|(?:plus|\+) ?(?:a )?placebo"
    r"|with or without|with and without"
)
_BETWEEN_ARMS = re.compile(
    r"\b(?:or|versus|vs|either|whereas|while)\b|[,;:]|\(?\b(?:\d|[a-e]|i+v?)\)"
)
_JOINER = re.compile(
    r"\+|\b(?:plus|and|combin\w+|containing)\b|(?<!supplemented )(?<!treated )\bwith\b"
)
_BRACKETS = re.compile(r"\([^()]{4,120}\)|\[[^\[\]]{4,120}\]")


def control_of(own: Sequence[Sentence], results: Sequence[Sentence]) -> Fact[Control] | None:
    """`own` are the sentences that say how this study was run, the title first."""
    for sentence in (*own, *results):
        if _PLACEBO.search(sentence.lower):
            return Fact(value="placebo", span=sentence.span)
    title = own[0]
    ranked: tuple[tuple[Control, re.Pattern[str], Sequence[Sentence]], ...] = (
        ("other_dose", _DOSES, [title]),
        ("active", _ACTIVE, [title]),
        ("other_dose", _DOSES, own),
        ("no_supplement", _NO_SUPPLEMENT, (*own, *results)),
        ("active", _ACTIVE, (*own, *results)),
    )
    for control, pattern, sentences in ranked:
        for sentence in sentences:
            if pattern.search(sentence.lower):
                return Fact(value=control, span=sentence.span)
    return None


def has_many_arms(own: Sequence[Sentence]) -> bool:
    return any(_MANY_ARMS.search(sentence.lower) for sentence in own)


def allocates(sentence: Sentence) -> bool:
    return sentence.role != "title" and bool(_ALLOCATES.search(sentence.lower))


def mixed_in(
    ingredient: Ingredient, given: Sequence[Mention], own: Sequence[Sentence]
) -> Sentence | None:
    """The sentence that names it beside another treatment, whether or not an arm got it alone."""
    for mention in given:
        if mention.ingredient != ingredient.id:
            continue
        sentence = mention.sentence
        others = [m for m in given if m.sentence is sentence and m.ingredient != ingredient.id]
        if sentence.part == "title":
            if (others and not ingredient.blend) or _title_mixes(mention, ingredient):
                return sentence
        elif allocates(sentence) and any(_are_joined(mention, other) for other in others):
            return sentence
    title = own[0]
    in_title = any(m.sentence is title and m.ingredient == ingredient.id for m in given)
    return title if not in_title and _MIXTURE.search(title.lower) else None


def given_alone(
    ingredient: Ingredient, given: Sequence[Mention], own: Sequence[Sentence]
) -> Sentence | None:
    """The sentence that shows two arms differing by this ingredient, though it has a partner."""
    if has_many_arms(own):
        for mention in given:
            if mention.ingredient == ingredient.id and _is_sole_arm(mention, given):
                return mention.sentence
        return None
    if {m.ingredient for m in given if m.sentence.part == "title"} != {ingredient.id}:
        return None
    if _MIXTURE.search(own[0].lower) and "combin" not in own[0].lower:
        return None
    return next((sentence for sentence in own if _ADDED_ON.search(sentence.lower)), None)


def _title_mixes(mention: Mention, ingredient: Ingredient) -> bool:
    title = mention.sentence.lower
    if any(not _SHARED.search(partner) for partner in _partners(mention)):
        return True
    cue = _MIXTURE.search(title)
    if not cue or (ingredient.blend and cue[0] in ("mixture", "containing", "blend", "formula")):
        return False
    return not (cue[0].startswith("combin") and _SHARED.search(title))


def _partners(mention: Mention) -> Iterator[str]:
    """What a title joins the ingredient to, on the treatment's side of "on" or "in"."""
    before, after = mention.before(200), mention.after(120)
    if leading := _JOINS_BEFORE.search(before[-70:]):
        yield leading["partner"]
    trailing = _JOINS_AFTER.match(after)
    if trailing and not _NOT_A_PARTNER.match(trailing["partner"]):
        # "Caffeine and sprint speed" joins a treatment to an outcome; "effect of A and B" does not.
        is_subject = "of " in before[-40:] or re.search(r"supplement| on |\+|plus", after)
        if is_subject:
            yield trailing["partner"].partition(" on ")[0]


def _are_joined(one: Mention, other: Mention) -> bool:
    first, second = sorted((one, other), key=lambda mention: mention.start)
    between = _BRACKETS.sub("", one.sentence.lower[first.end : second.start])
    if len(between) > 45 or re.search(r"\b(?:or|versus|vs|group)\b", between):
        return False
    return bool(_JOINER.search(between)) or "," in between or between.strip() in ("/", "-")


def _is_sole_arm(mention: Mention, given: Sequence[Mention]) -> bool:
    if not allocates(mention.sentence):
        return False
    lower = _BRACKETS.sub(lambda found: " " * len(found[0]), mention.sentence.lower)
    if not lower[mention.start : mention.end].strip():
        return False
    cuts = [cut.span() for cut in _BETWEEN_ARMS.finditer(lower)]
    start = max((end for _, end in cuts if end <= mention.start), default=0)
    end = min((begin for begin, _ in cuts if begin >= mention.end), default=len(lower))
    start = max(start, mention.start - 30)
    others = (m for m in given if m.sentence is mention.sentence and start <= m.start < end)
    if any(other.ingredient != mention.ingredient for other in others):
        return False
    arm = lower[start:end]
    return "placebo" in arm or not _JOINER.search(arm.strip().removeprefix("and "))
