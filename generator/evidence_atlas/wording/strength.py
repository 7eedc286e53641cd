"""How strongly a sentence is worded: no link, a link, a possible cause or a cause."""

from functools import lru_cache
from typing import NamedTuple

from evidence_atlas.domain.verdicts import Strength
from evidence_atlas.wording.causal_cues import Cue, causal_cues
from evidence_atlas.wording.polarity import polarity_of
from evidence_atlas.wording.tokens import AUXILIARIES, BE, any_of, tokens_of, word_set

_MODAL_HEDGES = word_set("may might could")
_HEDGES = _MODAL_HEDGES | word_set("""
    appear appears appeared seem seems seemed possibly potentially probably perhaps possible
    probable potential possibility likely unlikely thought believed should hope hopes promise
    promising suspected""")
# What follows one of these is being asked about, not asserted.
_QUESTIONS = word_set("""
    whether examine examines examined examining investigate investigates investigated
    investigating explore explores explored evaluate evaluates evaluated assess assesses
    assessed aim aims aimed determine unclear unknown hypothesis hypothesised hypothesized
    analyzed analysed analyse analyze belief beliefs mistaken needed warranted need merits
    deserves""")
_RELATIVES = word_set("which who whose where that")
_DISCOVERED = word_set("""
    identify identifies identified identifying discover discovers discovered find finds found
    pinpointed uncovered""")
_DENIES = any_of(
    r"no (?:\w+ )?evidence|little (?:evidence|effect|impact|benefit)|as (?:effective|good|bad)"
)
_CLAUSE_STARTS = word_set("that ; : but although while whereas because and")

_EXPLICIT_LINK = any_of(
    r"associat(?!ion of|ion for)\w+|link(?:s|ed|ing)?|correlat\w+|relationships?|related to",
    r"tied? to|ties|connect(?:ed|ions?)|predict\w*|markers?|signs? of|indicators?",
    r"(?:more|less|as|most|least) (?:likely|prone|common|often|frequent\w*|susceptible)|likelier",
    r"at (?:\w+ ){0,3}risk",
)
_COMPARISON = any_of(
    r"higher|lower|greater|increased|decreased|reduced|elevated|fewer|better|worse|poorer|longer",
    r"shorter|similar|twice|times|var(?:y|ies|ied)|differ\w*|(?:more|less) (?!than)\w+|high risk",
    r"risk factors?|highest|lowest",
)


class Wording(NamedTuple):
    strength: Strength
    cue: str = ""
    """The words that state the cause."""
    asserts_cause: bool = False
    """The sentence's point is that a cause exists: not hedged, denied or mentioned in passing."""


def strength_of(sentence: str) -> Strength:
    return wording_of(sentence).strength


@lru_cache(maxsize=256)
def wording_of(sentence: str) -> Wording:
    tokens = tokens_of(sentence)
    text = " ".join(tokens)
    link = _EXPLICIT_LINK.search(text)
    link_at = text.count(" ", 0, link.start()) if link else len(tokens)
    stated = [cue for cue in causal_cues(tokens) if not _is_asked(tokens, cue.at)]
    main = [cue for cue in stated if not _in_passing(tokens, cue, link_at)]
    if main:
        return _causal(tokens, main[0], is_main=True)
    if link:
        return Wording("none" if _is_asked(tokens, link_at) else "correlational")
    if relative := [cue for cue in stated if not _describes_noun(tokens, cue)]:
        return _causal(tokens, relative[0], is_main=False)
    return Wording("correlational" if _COMPARISON.search(text) else "none")


def _causal(tokens: tuple[str, ...], cue: Cue, is_main: bool) -> Wording:
    clause = _clause_before(tokens, cue.at) + cue.words.split()
    lead_in = tokens[:] if cue.is_noun or not is_main else tokens[max(0, cue.at - 8) : cue.at]
    if _HEDGES.intersection(clause) or (
        "can" not in clause and _MODAL_HEDGES.intersection(lead_in)
    ):
        return Wording("conditional_causal", cue.words)
    near = (*clause[-6:], *tokens[cue.at + 1 : cue.at + 3])
    denied = polarity_of(near).negated or bool(_DENIES.search(" ".join(tokens)))
    return Wording("direct_causal", cue.words, is_main and not denied and tokens[-1] != "?")


def _clause_before(tokens: tuple[str, ...], at: int) -> list[str]:
    start = max((i for i in range(at - 2) if tokens[i] in _CLAUSE_STARTS), default=0)
    return list(tokens[max(start, at - 10) : at])


def _is_asked(tokens: tuple[str, ...], at: int) -> bool:
    """True after "we examined whether", but not after "we examined them and found that"."""
    for word in reversed(tokens[:at]):
        if word in _QUESTIONS:
            return True
        if word in ("found", "showing", "shows", "showed", "suggests", "finding", "finds"):
            break
    return False


def _in_passing(tokens: tuple[str, ...], cue: Cue, link_at: int) -> bool:
    before = [word for word in tokens[max(0, cue.at - 3) : cue.at] if word != "can"]
    if _describes_noun(tokens, cue):
        return True
    if before and before[-1] in _RELATIVES:
        # "They found a gene that causes asthma" is about the cause.
        return _DISCOVERED.isdisjoint(tokens[max(0, cue.at - 9) : cue.at])
    if link_at == len(tokens):
        return False
    if cue.is_noun or (cue.words.startswith("help") and 0 < link_at - cue.at < 4):
        return True
    # After a link, a cause counts only in a clause of its own.
    between = set(tokens[link_at : cue.at])
    return link_at < cue.at and not between & (_CLAUSE_STARTS | _MODAL_HEDGES | {"can", "will"})


def _describes_noun(tokens: tuple[str, ...], cue: Cue) -> bool:
    """As in "a stroke caused by a clot", where the cause is taken as known."""
    is_headline = AUXILIARIES.isdisjoint(tokens) and not cue.words.startswith("caused")
    return (
        cue.words.endswith(" by")
        and not is_headline
        and not BE.intersection(tokens[max(0, cue.at - 3) : cue.at])
    )
