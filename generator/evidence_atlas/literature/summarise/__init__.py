"""The nine fields, composed from the facts that were read and a few short quotations."""

from functools import lru_cache

from evidence_atlas.domain.studies import SUMMARY_FIELDS, Classification, Statement, Summary
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.summarise import limits, qualifiers
from evidence_atlas.literature.summarise.advanced import technical_sentences
from evidence_atlas.literature.summarise.opening import opening_sentences
from evidence_atlas.literature.summarise.phrases import Phrases
from evidence_atlas.literature.summarise.quotes import Quotes
from evidence_atlas.literature.summarise.results import measured, stated_results

VERSION = "2"


def summarise(study: Dossier, kind: Classification) -> Summary:
    phrases, quotes = Phrases(study), Quotes(study)
    stated = stated_results(study, phrases)
    # Fields get their share of quotation in this order.
    headline = tuple(one for one in quotes.headline() if not _is_reworded(one, stated))
    main_result = tuple(one for one in quotes.results(1) if not _repeats(one, headline))
    inferred, why, still_open = quotes.conclusion(), quotes.reason(), quotes.open_question()
    admitted = quotes.limitation()
    return Summary(
        plain=(
            *_own(opening_sentences(study, kind, phrases)),
            *(stated[:2] or _own(measured(study))),
            *headline,
            *_own(phrases.short_forms_in(headline) if stated or headline else _why_no_more(study)),
        ),
        advanced=(*_own(technical_sentences(study, kind, phrases)), *main_result),
        why_it_matters=why,
        does_not_prove=_own(
            [*qualifiers.caveats(study, kind), *limits.not_proved(study, kind, phrases)]
        ),
        observed=quotes.results(3) or stated,
        inferred=inferred,
        remaining_questions=still_open or _own(limits.questions(study, phrases)),
        strengths=_own(limits.strengths(study, kind, phrases)),
        limitations=(*_own(limits.limitations(study, kind, phrases)), *admitted),
    )


def fenced(answer: Summary, draft: Summary, study: Dossier, kind: Classification) -> Summary:
    """A reader's answer, without quotations that are not in the paper and with the qualifiers."""
    if answer.model_copy(update={"provenance": draft.provenance}) == draft:
        return answer
    fields = {
        name: tuple(filter(None, (_verified(one, study) for one in getattr(answer, name))))
        for name in SUMMARY_FIELDS
    }
    fields["plain"] = _led_by(qualifiers.scope(study, kind), fields["plain"] or draft.plain)
    fields["does_not_prove"] = _led_by(qualifiers.caveats(study, kind), fields["does_not_prove"])
    return answer.model_copy(update=fields)


def _own(sentences: list[str]) -> tuple[Statement, ...]:
    return tuple(map(_statement, sentences))


@lru_cache(maxsize=1024)
def _statement(text: str) -> Statement:
    return Statement(text=text)


def _is_reworded(quoted: Statement, stated: tuple[Statement, ...]) -> bool:
    sources = (span.quote for one in stated for span in one.basis)
    return any(quoted.quote and quoted.quote.quote in source for source in sources)


def _repeats(statement: Statement, earlier: tuple[Statement, ...]) -> bool:
    return any(one.quote and one.quote.quote in str(statement) for one in earlier)


def _why_no_more(study: Dossier) -> list[str]:
    if not study.abstract:
        return ["We have only its title, so we cannot say more."]
    return [f"We could not pick out its {'result' if study.has_results else 'main point'}."]


def _verified(statement: Statement, study: Dossier) -> Statement | None:
    texts = {record.key: record.quotable() for record in study.paper.records}
    quote = statement.quote
    if quote and quote.quote not in texts.get(quote.record, ""):
        return None
    basis = tuple(span for span in statement.basis if span.quote in texts.get(span.record, ""))
    return statement.model_copy(update={"basis": basis})


def _led_by(sentences: list[str], statements: tuple[Statement, ...]) -> tuple[Statement, ...]:
    said = {one.text for one in statements}
    return (*_own([one for one in sentences if one not in said]), *statements)
