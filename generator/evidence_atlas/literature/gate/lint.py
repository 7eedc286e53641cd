"""The gate: faults in a draft's own wording, whoever wrote it."""

from collections.abc import Iterator
from functools import lru_cache

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.studies import Check, Classification, Summary
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.gate import cues
from evidence_atlas.literature.gate.design import beyond_design, preprint_as_settled
from evidence_atlas.literature.gate.figures import number_not_in_source
from evidence_atlas.literature.gate.population import wrong_population
from evidence_atlas.literature.gate.scan import Scan, scan
from evidence_atlas.reading.sentences import split_sentences

SHORTEST_COPY = 40

_ASSERTS_NOTHING = regex(r"Whether |“[^ ”]+” stands for [^,;]{1,80}$|.*\?$")
_NOTHING = Scan(None, (), ())

Fault = tuple[Check, str]


class Draft:
    """A summary as the checks see it."""

    def __init__(self, summary: Summary, study: Dossier) -> None:
        statements = list(summary.statements())
        self.quotations = list(dict.fromkeys(one.quote.quote for _, one in statements if one.quote))
        self.sentences = {
            sentence: scan(sentence, asserts, study.content)
            for field, one in statements
            for sentence, asserts in _sentences(one.text, field == "does_not_prove")
        }
        """Those in our own voice."""


def faults_in(draft: Draft, study: Dossier, kind: Classification) -> Iterator[Fault]:
    for sentence, said in draft.sentences.items():
        if said != _NOTHING or study.without_people:
            faults = _checked(sentence, said, study, kind).items()
            yield from ((check, f"{why} In: “{sentence}”") for check, why in faults if why)
        if kind.peer_review == "preprint" and (why := preprint_as_settled(sentence, said)):
            yield "preprint_as_settled", f"{why} In: “{sentence}”"
    for quote in draft.quotations:
        if cue := cues.advice_in(quote.lower()):
            yield "advice", f"“{cue}” passes on the authors' advice. In: “{quote}”"
    if _copied_length(draft, study) > study.content.policy.quoting.most_share * len(study.abstract):
        yield "copied_text", "It reproduces most of the abstract."


def _checked(
    sentence: str, said: Scan, study: Dossier, kind: Classification
) -> dict[Check, str | None]:
    return {
        "beyond_design": beyond_design(said, study, kind),
        "wrong_population": wrong_population(sentence, said, study, kind),
        "advice": said.advice and f"“{said.advice}” tells the reader what to do.",
        "number_not_in_source": number_not_in_source(sentence, said, study, kind),
        "ranking": said.ranking and f"“{said.ranking}” ranks a treatment or judges a study.",
    }


@lru_cache(maxsize=4096)
def _sentences(text: str, is_unproved: bool) -> list[tuple[str, bool]]:
    """Each with whether it asserts anything. Among what is not proved, "That X works" does not."""
    return [
        (one, not (_ASSERTS_NOTHING.match(one) or (is_unproved and one.startswith("That "))))
        for one in split_sentences(text)
    ]


def _copied_length(draft: Draft, study: Dossier) -> int:
    """How much of the abstract is on the page, in quotation marks or not."""
    covered = 0  # One bit for each character.
    for text in (*draft.quotations, *draft.sentences):
        if len(text) >= SHORTEST_COPY and (start := study.abstract.find(text)) >= 0:
            covered |= ((1 << len(text)) - 1) << start
    return covered.bit_count()
