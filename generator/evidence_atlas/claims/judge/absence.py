"""What a claim says and its paper does not. Silence proves little, so few gaps accuse."""

from evidence_atlas.base.patterns import any_of, regex
from evidence_atlas.claims.judge.assertions import Assertion
from evidence_atlas.claims.judge.case import Case
from evidence_atlas.domain.facts import Span
from evidence_atlas.wording.checks import Mismatch
from evidence_atlas.wording.magnitude import magnitudes_in
from evidence_atlas.wording.quantities import Quantity, quantities_in
from evidence_atlas.wording.strength import strength_of
from evidence_atlas.wording.terms import Term, keys_of
from evidence_atlas.wording.tokens import tokens_of

_SAME_STATEMENT = 0.75
_FAR_OFF = 1.5
_FEWEST_WORDS = 35
_UNLISTED_HARMS = regex(r"adverse|side.effects|toxicity|health outcomes|morbidity")
# A hope for the research is not a result that the paper should hold.
_FUTURE_USE = any_of(
    r"(?:may|might|could) (?:\w+ ){0,8}(?:treatments?|therap\w+|drugs|explain|one day|future)"
)
# A small bare number is as often an age, a grade or a footnote as a result.
_SMALLEST_COUNT = 20
_YEARS = range(1900, 2100)


def not_in_source(case: Case) -> Mismatch | None:
    return _absent_field(case) or _replaced_figure(case)


def unbacked_figures(case: Case) -> list[Quantity]:
    """The claim's amounts that nothing in the paper rounds to. Relative sizes are judged apart."""
    relative = " ".join(magnitude.words for magnitude in magnitudes_in(case.claim.text))
    said = " ".join(case.claim.tokens)
    claimed = [
        quantity
        for quantity in quantities_in(case.claim.text)
        if quantity.words not in relative
        and set(tokens_of(quantity.words)) <= set(said.split())
        and (quantity.unit or (quantity.value >= _SMALLEST_COUNT and quantity.value not in _YEARS))
    ]
    if not claimed:
        return []
    given = [q for record in case.paper.records for q in quantities_in(record.quotable())]
    given += [q._replace(value=100 - q.value) for q in given if q.unit == "percent"]
    return [q for q in claimed if not any(map(q.stands_for, given))]


def _absent_field(case: Case) -> Mismatch | None:
    """An effect on, say, cancer, from a paper without one word of that field."""
    if strength_of(case.claim.text) == "none" or not _says_enough(case):
        return None
    if _FUTURE_USE.search(" ".join(case.claim.tokens)):
        return None
    everything = case.keys_in(" ".join(record.quotable() for record in case.paper.records))
    covered = case.lexicon.fields_in(everything)
    for assertion, _ in case.compared[:1]:
        fields = case.lexicon.fields_in(keys_of(_before_any_aside(assertion)))
        is_elsewhere = any(term.keys & everything for term in assertion.outcome)
        if fields and assertion.subject and not is_elsewhere and not set(fields) & set(covered):
            why = (
                f"The claim reports an effect that concerns {fields[0]}, and {_text_read(case)} "
                "has nothing on that. The quotation shows what it does report."
            )
            return Mismatch("NOT_IN_SOURCE", why, _main_statement(case))
    return None


def _before_any_aside(assertion: Assertion) -> list[Term]:
    """The outcome, without a ", which ..." that tells the reader what was already known."""
    said = " ".join(assertion.tokens).partition(" , which ")[0].split()
    return [term for term in assertion.outcome if term.at < len(said)]


def _says_enough(case: Case) -> bool:
    """A line or two of abstract, or harms that are not listed, leave too much unsaid."""
    text = " ".join(passage.text for passage in case.paper.passages if passage.part != "title")
    main = case.compared[0][0] if case.compared else None
    is_benefit = main and main.direction in ("down", "better")
    return len(text.split()) >= _FEWEST_WORDS and bool(
        is_benefit or not _UNLISTED_HARMS.search(text)
    )


def _replaced_figure(case: Case) -> Mismatch | None:
    """The paper makes the same statement with a clearly different figure."""
    same = (m for m in case.matches if m.closeness >= _SAME_STATEMENT and m.stance == "agrees")
    if (match := next(same, None)) is None:
        return None
    sentence = match.statement.sentence
    for claimed in unbacked_figures(case):
        given = [q.value for q in quantities_in(sentence.text) if q.unit and q.unit == claimed.unit]
        if given and not any(v / _FAR_OFF < claimed.value < v * _FAR_OFF for v in given):
            why = f"The claim says “{claimed.words}”, which {_text_read(case)} does not give."
            return Mismatch("NOT_IN_SOURCE", why, sentence.span)
    return None


def _text_read(case: Case) -> str:
    return "the paper's text" if case.paper.with_body else "the paper's abstract"


def _main_statement(case: Case) -> Span:
    sentences = [statement.sentence for statement in case.source.statements]
    last = [sentence for sentence in sentences if sentence.part == "abstract"] or sentences
    return case.reading.conclusion or last[-1].span
