"""The sentences in which a paper says how its own study was run."""

from collections.abc import Sequence

from evidence_atlas.reading.sentences import Sentence

_SETTING_OUT = ("title", "aim", "methods", "unknown")
_ABOUT_TREATMENT = ("intervention", "supplement", "design", "treatment", "randomi", "protocol")
# Names and amounts are compared in pairs, so the text that is searched has to be bounded.
_MOST_FROM_ABSTRACT = 30
_MOST_FROM_BODY = 40
_LONGEST = 1500


def own_sentences(sentences: Sequence[Sentence]) -> list[Sentence]:
    """The title, the abstract's aim and methods, then a full text's account of the treatment."""
    readable = [one for one in sentences if len(one.text) <= _LONGEST]
    abstract = [one for one in readable if one.part != "body"]
    own = [one for one in abstract if one.role in _SETTING_OUT or _is_misfiled_method(one)]
    body = [
        one
        for one in readable[len(abstract) :]
        if one.role == "methods" and any(cue in one.label.lower() for cue in _ABOUT_TREATMENT)
    ]
    return own[:_MOST_FROM_ABSTRACT] + body[:_MOST_FROM_BODY]


def _is_misfiled_method(sentence: Sentence) -> bool:
    lower = sentence.lower
    return sentence.role != "conclusion" and any(
        cue in lower for cue in ("were randomi", "randomly a", "we randomi", "were assigned")
    )
