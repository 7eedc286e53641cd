"""The sentences in which a paper says how its own study was run."""

from collections.abc import Sequence

from evidence_atlas.reading.sentences import Sentence

_SETTING_OUT = ("title", "aim", "methods", "unknown")
_ABOUT_TREATMENT = ("intervention", "supplement", "design", "treatment", "randomi", "protocol")
_MOST_FROM_BODY = 60


def own_sentences(sentences: Sequence[Sentence]) -> list[Sentence]:
    """The title, the abstract's aim and methods, then a full text's account of the treatment."""
    abstract = [one for one in sentences if one.part != "body"]
    own = [one for one in abstract if one.role in _SETTING_OUT or _is_misfiled_method(one)]
    body = [
        one
        for one in sentences[len(abstract) :]
        if one.role == "methods" and any(cue in one.label.lower() for cue in _ABOUT_TREATMENT)
    ]
    return own + body[:_MOST_FROM_BODY] or abstract[:1]


def _is_misfiled_method(sentence: Sentence) -> bool:
    lower = sentence.lower
    return sentence.role != "conclusion" and any(
        cue in lower for cue in ("were randomi", "randomly a", "we randomi", "were assigned")
    )
