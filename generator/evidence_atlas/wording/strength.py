"""How strongly a sentence is worded: no link, a link, a possible cause or a cause."""

from functools import lru_cache
from typing import NamedTuple

from evidence_atlas.base.patterns import any_of
from evidence_atlas.base.phrases import word_set
from evidence_atlas.domain.verdicts import Strength
from evidence_atlas.wording.causes.cues import Cue, causal_cues
from evidence_atlas.wording.causes.hedges import clause_before, is_hedged
from evidence_atlas.wording.causes.scope import (
    is_asked,
    is_in_passing,
    is_put_forward,
    is_said_of_a_thing,
)
from evidence_atlas.wording.polarity import polarity_of
from evidence_atlas.wording.tokens import tokens_of

# "They studied the effect of kale" speaks of a cause without saying that there is one.
_LOOKED_INTO = word_set("studied tested compared compare measured looked reviewed")
# More than this is a list or a run-on text, and each is judged against the whole of it.
_MOST_CUES = 20
_DENIES = any_of(
    r"no (?:\w+ )?evidence|little (?:evidence|effect|impact|benefit)|as (?:effective|good|bad)"
)

_NOT_IN_A_NAME = "".join(
    rf"(?<!{word} )" for word in ("medical", "heart", "stroke", "alzheimer", "american", "hospital")
)
_EXPLICIT_LINK = any_of(
    rf"{_NOT_IN_A_NAME}associat(?!ion of|ion for|e prof|e dir)\w+",
    r"link(?:s|ed|ing)?|correlat\w+|relationships?|related to",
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
    stated = [cue for cue in causal_cues(tokens)[:_MOST_CUES] if is_put_forward(tokens, cue)]
    main = [cue for cue in stated if not is_in_passing(tokens, cue, link_at)]
    if main:
        return _causal(tokens, main[0], is_main=True)
    if link:
        return Wording("none" if is_asked(tokens, link_at) else "correlational")
    if relative := [cue for cue in stated if is_said_of_a_thing(tokens, cue)]:
        return _causal(tokens, relative[0], is_main=False)
    return Wording("correlational" if _COMPARISON.search(text) else "none")


def _causal(tokens: tuple[str, ...], cue: Cue, is_main: bool) -> Wording:
    if is_hedged(tokens, cue, is_main):
        return Wording("conditional_causal", cue.words)
    clause = clause_before(tokens, cue.at) + cue.words.split()
    near = (*clause[-6:], *tokens[cue.at + 1 : cue.at + 3])
    denied = polarity_of(near).negated or bool(_DENIES.search(" ".join(tokens)))
    is_open = tokens[-1] == "?" or (cue.is_noun and not _LOOKED_INTO.isdisjoint(clause))
    return Wording("direct_causal", cue.words, is_main and not denied and not is_open)
