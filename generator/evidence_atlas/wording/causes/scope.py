"""Whether a cause is its sentence's point, or is asked about, recalled or mentioned in passing."""

from itertools import pairwise

from evidence_atlas.base.patterns import any_of
from evidence_atlas.base.phrases import word_set
from evidence_atlas.wording.causes.cues import Cue, aside_before
from evidence_atlas.wording.causes.hedges import CLAUSE_STARTS, MODAL_HEDGES
from evidence_atlas.wording.causes.verbs import DOERS, FORM, MOSTLY_NOUNS
from evidence_atlas.wording.tokens import AUXILIARIES, BE, MODALS, PREPOSITIONS

# What follows one of these is being asked about, not asserted.
_QUESTIONS = word_set("""
    whether examine examines examined examining investigate investigates investigated
    investigating explore explores explored evaluate evaluates evaluated assess assesses
    assessed aim aims aimed determine unclear unknown hypothesis hypothesised hypothesized
    analyzed analysed analyse analyze mistaken needed warranted need merits
    deserves""")
_ASKS = word_set("know known learn see tested test asked ask studied wondered")
_ANSWERS = word_set("""
    found showing shows showed shown show suggests suggest suggested finding finds reveal reveals
    revealed discovered concluded conclude indicates confirms confirm report reports say says
    said but ; :""")
# What follows one of these was known before, or is granted on the way to the point.
_BACKGROUND = any_of(
    r"(?:previous|earlier|past) (?:studies|research|work)",
    r"^(?:while|although|though|despite)(?= [^,]{1,300} , )",
)
# "The leading cause of blindness" ranks an illness, and credits it with nothing new.
_RANKED_CAUSE = any_of(r"(?:leading|commonest|most common|main|top|number one) (?:\w+ )?causes? of")
_DEFINES = any_of(
    r"is an? (?:\w+ ){0,3}(?:condition|disease|disorder|illness|problem) (?:that|which|in which)"
)
_TO_BE_STUDIED = any_of(
    r"(?:merits?|deserves?|warrants?|requires?|needs?) (?:further|more|particular|to be)",
    r"(?:future|further|more) (?:\w+ )?(?:studies|research|investigations?|trials|work)",
    r"(?:is|are|remains?) (?:\w+ )?(?:unclear|unknown|uncertain)",
)
_RELATIVES = word_set("which who whose where that")
_DISCOVERED = word_set("""
    identify identifies identified identifying discover discovers discovered find finds found
    pinpointed uncovered discovery reveal reveals revealed pinpoint pinpoints uncover uncovers""")
_OPENS_A_CLAUSE = CLAUSE_STARTS | MODAL_HEDGES | _ANSWERS | {"can", "will"}
_ENDS_A_SUBJECT = MODALS | {"that", ";", ":"}
_LONGEST_FRAGMENT = 12


def is_put_forward(tokens: tuple[str, ...], cue: Cue) -> bool:
    """The cause is not asked about, left to later studies or recalled as common knowledge."""
    text, before = " ".join(tokens), " ".join(tokens[: cue.at])
    if is_asked(tokens, cue.at) or (cue.is_noun and _TO_BE_STUDIED.search(text)):
        return False
    if _DEFINES.search(before) and _ANSWERS.isdisjoint(tokens):
        return False
    if "cause" in cue.words and _RANKED_CAUSE.search(text):
        return not (_DISCOVERED | _ANSWERS).isdisjoint(tokens)
    recalled = _BACKGROUND.search(text)
    if recalled is None or recalled.start() > len(before):
        return True
    return not {",", "but", "now"}.isdisjoint(before[recalled.end() :].split())


def is_asked(tokens: tuple[str, ...], at: int) -> bool:
    """True after "we examined whether", but not after "we examined them and found that"."""
    for previous, word in reversed(list(pairwise(("", *tokens[:at])))):
        is_asking = word in _QUESTIONS and not (previous == "the" and word.endswith("ed"))
        is_doubted = previous == "belief" and word in ("that", "is")
        if is_asking or is_doubted or (word in ("if", "how", "about") and previous in _ASKS):
            return True
        if word in _ANSWERS:
            break
    return False


def is_in_passing(tokens: tuple[str, ...], cue: Cue, link_at: int) -> bool:
    """`link_at` is the place of a word such as "linked"; past the end if there is none."""
    opening = tokens[: cue.at]
    previous = next((word for word in opening[:-4:-1] if word != "can"), "")
    if _describes_noun(tokens, cue) or opening.count("(") > opening.count(")"):
        return True
    if previous in ("and", "or") and "who" in opening[-6:]:
        return True
    if previous in _RELATIVES:
        return not _is_the_point(tokens, cue, link_at)
    return link_at < len(tokens) and _yields_to_link(tokens, cue, link_at)


def is_said_of_a_thing(tokens: tuple[str, ...], cue: Cue) -> bool:
    """A cause in a relative clause, unless that picks out people or is an aside."""
    opening = tokens[: cue.at]
    is_aside = _is_in_an_aside(tokens, cue) or _describes_noun(tokens, cue)
    return not ("who" in opening[-5:] or is_aside)


def _is_in_an_aside(tokens: tuple[str, ...], cue: Cue) -> bool:
    """As in "gout, which causes pain, is common"."""
    closes = any(mark == "," and word in BE for mark, word in pairwise(tokens[cue.at :]))
    return closes and "," in tokens[max(0, cue.at - 6) : cue.at]


def _yields_to_link(tokens: tuple[str, ...], cue: Cue, link_at: int) -> bool:
    if aside_before(tokens, cue.at) < link_at < cue.at:
        return False
    if cue.is_noun:
        return True
    if cue.at <= link_at:
        helps_predict = cue.words.startswith("help") and 0 < link_at - cue.at < 4
        return helps_predict or _describes_group(tokens[:link_at], cue)
    # After a link, a cause counts only in a clause of its own.
    is_same_clause = _OPENS_A_CLAUSE.isdisjoint(tokens[link_at : cue.at])
    return is_same_clause and not _link_is_in_the_subject(tokens[: cue.at], cue, link_at)


def _link_is_in_the_subject(opening: tuple[str, ...], cue: Cue, link_at: int) -> bool:
    """As in "a gene linked to gout harms joints" and "in people at risk, kale prevents gout"."""
    is_finite = FORM.get(cue.words) in ("present", "base") and cue.words not in MOSTLY_NOUNS
    if not (is_finite or opening[-1] == "also") or not AUXILIARIES.isdisjoint(opening):
        return False
    if opening[0] in PREPOSITIONS:
        return "," in opening[link_at:]
    return opening[link_at].endswith("ed") and opening[-1] not in (",", "and", "to")


def _describes_group(subject: tuple[str, ...], cue: Cue) -> bool:
    """As in "people who drink and cut sleep are more likely to fall"."""
    if "who" not in subject[: cue.at]:
        return False
    return _ENDS_A_SUBJECT.isdisjoint(subject[subject.index("who") :])


def _is_the_point(tokens: tuple[str, ...], cue: Cue, link_at: int) -> bool:
    """As the relative clause is in "they found a gene that causes gout", or with no other verb."""
    opening = tokens[: cue.at]
    if not _DISCOVERED.isdisjoint(opening[-9:]):
        return True
    if link_at < len(tokens) or "who" in opening or "," in opening:
        return False
    is_fragment = AUXILIARIES.isdisjoint({*opening[:-1], *tokens[cue.at :]})
    return (is_fragment and len(tokens) <= _LONGEST_FRAGMENT) or "found that" in " ".join(opening)


def _describes_noun(tokens: tuple[str, ...], cue: Cue) -> bool:
    """As in "a stroke caused by a clot", where the cause is taken as known."""
    is_known = cue.words.startswith("caused") or tokens[cue.at - 1] in DOERS
    is_headline = AUXILIARIES.isdisjoint(tokens) and not is_known
    return (
        cue.words.endswith(" by")
        and not is_headline
        and not BE.intersection(tokens[max(0, cue.at - 3) : cue.at])
    )
