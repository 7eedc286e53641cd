"""Who paid: from funding statements, the record's list of funders and declared employment."""

import re
from collections.abc import Iterator, Sequence

from evidence_atlas.domain.facts import Fact, Span
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Funding
from evidence_atlas.reading.cues import fact
from evidence_atlas.reading.sentences import Sentence, split_sentences

_LEGAL_FORMS = (
    r"Inc|Ltd|LTD|LLC|GmbH|AG|S\.?A\.?S?|S\.?p\.?A|S\.?r\.?l|B\.?V|N\.V|A/S|Ap[Ss]|Oy|AB|plc|Pty"
    r"|Corp|Corporation|Co\.|Company|Companies|Limited|Pharma|Pharmaceuticals|Laboratories"
    r"|Therapeutics|Biotech|Nutraceuticals|Nutritionals|Industries|Brands"
)
_KNOWN_COMPANIES = (
    r"Pfizer|Novartis|Roche|Merck|MSD|Bayer|Sanofi|AstraZeneca|GlaxoSmithKline|GSK|Abbott|AbbVie"
    r"|Amgen|AMGEN|Eli Lilly|Janssen|Johnson & Johnson|Boehringer|Bristol[- ]Myers|Takeda|Gilead"
    r"|Novo Nordisk|Genentech|Biogen|Moderna|Regeneron|Servier|Medtronic|Amarin|Nestl[eé]|Nestec"
    r"|Danone|Nutricia|DSM|BASF|Unilever|PepsiCo|Gatorade|Coca-Cola|Yakult|Fonterra|Herbalife"
    r"|Glanbia|Lonza|AlzChem|Chr\.? Hansen|BioGaia|Kaneka|Ajinomoto|Mead Johnson|Procter|Wyeth"
)
_TRADE_BODIES = (
    r"(?:Dairy|Beef|Pork|Egg|Almond|Walnut|Avocado|Sugar) (?:Council|Board|Commission|Checkoff)"
)
_NOT_A_CHARITY = r"(?!\.? (?:\w+ )?(?:Foundation|Fonden|Fund|Trust|Stiftung))"
_COMPANY = re.compile(
    rf"\b(?:(?P<name>[A-Z][\w&'’-]+),? (?:(?:[A-Z(&][\w&.()-]*|of),? ){{0,4}}?(?:{_LEGAL_FORMS})(?![\w/-])"
    rf"|(?P<known>{_KNOWN_COMPANIES}|{_TRADE_BODIES})\b){_NOT_A_CHARITY}"
)
_PUBLIC = re.compile(
    r"universi|national|ministr|council|foundation|funda[cç]|government|institut|\bnih|\bhhs\b|trust"
    r"|hospital|college|academy|agency|department|european (?:union|commission)|charit|society"
    r"|wellcome|\bmrc\b|\bcihr\b|\bnhmrc\b|\bcnpq\b|\bcapes\b|fapesp|\bjsps\b|federal|provinc|school"
    r"|forschungsgemeinschaft|world health|veterans|research fund|\bregion"
)
_UNFUNDED = re.compile(
    r"\bno (?:external |specific |outside |commercial )?(?:funding|financial support|grants?)\b(?! (?:source|bod|agenc|organi)\w* (?:had|played))"
    r"|not (?:receive|been funded|funded|supported by any)|self-funded|unfunded|^(?:funding:? )?(?:none|nil)\b"
)
_PAID_FOR = re.compile(
    r"\b(?:funded|financed|sponsored|supported) (?:\w+ ){0,3}?(?:by|through)\b|\bfunding(?::| (?:\w+ ){0,6}?(?:by|from)\b)"
    r"|financial(?:ly)? support|(?:funded|sponsored|financed) (?:the|this) (?:study|trial|research|work)"
    r"|\bgrants? (?:\w+ )?from|sponsor of the|research grant"
)
_PERSONAL = re.compile(
    r"(?:has|have) (?:\w+ )?(?:received|been|served)|reports? (?:receiving|grants|personal)|honorari"
    r"|consult|outside (?:of )?the submitted|speaker|advisory|(?:prior|previous|other) (?:stud|research)"
    r"|\breceives\b|fees\b|unrelated"
)
_GIFT = re.compile(
    r"donat|suppl(?:ied|ying)|provid(?:ed|ing)|manufactur|produced by|product of|made by|maker"
)
_GOODS = re.compile(
    r"supplement|capsule|tablet|product|drug|placebo|medication|drink|milk|extract|powder"
)
_EMPLOYED = re.compile(r"employees? (?:of|at)|employed (?:by|at)")
_GENERIC_NAMES = frozenset({"The", "This", "Funding", "Research", "Health", "Medical", "National"})
# PubMed lists only public grants by name, and gives this type for any other support.
_UNNAMED_SUPPORT = "Research Support, Non-U.S. Gov't"


def funding_of(paper: Paper, sentences: Sequence[Sentence]) -> Fact[Funding] | None:
    """None when no funder is named, or one that is neither plainly public nor a company."""
    declared = list(_declarations(paper))
    statements = [s.span for s in sentences if _states_funding(s.lower, s.label)]
    statements += [span for span in declared if _states_funding(span.quote.lower(), "")]
    listed = [Span(record=r.key, quote=name) for r in paper.records for name in r.funders if name]
    paying = [span for span in (*statements, *listed) if _pays(span.quote)]
    if paying:
        brand = next((span for span in paying if _makes_the_product(span, sentences)), None)
        return fact("brand", brand) if brand else fact("industry", paying[0])
    for span in statements:
        if _PUBLIC.search(span.quote.lower()) or _UNFUNDED.search(span.quote.lower()):
            return fact("independent", span)
    for span in declared:
        if (employed := _EMPLOYED.search(span.quote)) and _COMPANY.search(
            span.quote, employed.end()
        ):
            return fact("industry", span)
    if any(_UNNAMED_SUPPORT in record.publication_types for record in paper.records):
        return None
    is_public = listed and all(_PUBLIC.search(span.quote.lower()) for span in listed)
    return fact("independent", listed[0]) if is_public else None


def _declarations(paper: Paper) -> Iterator[Span]:
    for record in paper.records:
        for sentence in split_sentences(record.conflicts):
            yield Span(record=record.key, quote=sentence)


def _states_funding(lower: str, label: str) -> bool:
    if label.lower().startswith(("funding", "financial", "source of fund", "sources of fund")):
        return not _PERSONAL.search(lower)
    if not ("fund" in lower or "support" in lower or "sponsor" in lower or "grant" in lower):
        return False
    if "supported by" in lower and not re.search(
        r"(?:study|work|research|trial|project|was|part)\b.{0,30}supported by|\(supported|^supported",
        lower,
    ):
        return False
    stated = _PAID_FOR.search(lower) or (_UNFUNDED.search(lower) and "fund" in lower)
    return bool(stated) and not _PERSONAL.search(lower)


def _pays(statement: str) -> bool:
    """A company that only gave the capsules did not pay for the study."""
    for clause in re.split(r"; |, (?:and|while) (?=the )", statement):
        lower = clause.lower()
        only_gives = _GIFT.search(lower) and _GOODS.search(lower) and not _PAID_FOR.search(lower)
        if _COMPANY.search(clause) and not only_gives and "purchased" not in lower:
            return True
    return False


def _makes_the_product(statement: Span, sentences: Sequence[Sentence]) -> bool:
    """The funder is also named as the source of what was tested."""
    lower = statement.quote.lower()
    companies = [found["known"] or found["name"] for found in _COMPANY.finditer(statement.quote)]
    if len(companies) == 1 and re.search(
        r"(?:and|which|who) (?:also )?(?:suppl|provided the|manufact|make|market|produce)|(?:manufacturer|maker)s? of",
        lower,
    ):
        return True
    names = [name for name in companies if name not in _GENERIC_NAMES]
    return any(
        name in sentence.text
        and _GOODS.search(sentence.lower)
        and (sentence.role in ("title", "methods") or _GIFT.search(sentence.lower))
        and sentence.text != statement.quote
        and not _PAID_FOR.search(sentence.lower)
        for name in names
        for sentence in sentences
    )
