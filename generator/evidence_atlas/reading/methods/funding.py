"""Who paid: from funding statements, the record's list of funders and declared employment."""

import re
from collections.abc import Iterator, Sequence

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Fact, Span
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Funding
from evidence_atlas.reading.cues import fact, holding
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
_COMPANY = regex(
    r"\b(?:(?P<name>[A-Z][\w&'’-]+),? "
    rf"(?:(?:[A-Z(&][\w&.()-]*|of),? ){{0,4}}?(?:{_LEGAL_FORMS})(?![\w/-])"
    rf"|(?P<known>{_KNOWN_COMPANIES}|{_TRADE_BODIES})\b){_NOT_A_CHARITY}"
)
_PUBLIC = regex(
    r"universi|national|ministr|council|foundation|funda[cç]|government|institut|\bnih|\bhhs\b"
    r"|trust"
    r"|hospital|college|academy|agency|department|european (?:union|commission)|charit|society"
    r"|wellcome|\bmrc\b|\bcihr\b|\bnhmrc\b|\bcnpq\b|\bcapes\b|fapesp|\bjsps\b|federal|medical cent"
    r"|provinc"
    r"|school"
    r"|forschungsgemeinschaft|world health|veterans|research fund|\bregion"
)
_UNFUNDED = regex(
    r"\bno (?:external |specific |outside |commercial )?(?:funding|financial support|grants?)\b"
    r"(?! (?:source|bod|agenc|organi)\w* (?:had|played))"
    r"|not receive (?:\w+ ){0,3}(?:fund|grant|support from any)|(?:was|is) not funded"
    r"|self-funded|unfunded|^(?:funding:? )?(?:none|nil)\b"
)
_PAID_FOR = regex(
    r"\b(?:funded|financed|sponsored|supported) (?:\w+ ){0,3}?(?:by|through)\b"
    r"|\bfunding(?::| (?:\w+ ){0,9}?(?:by|from)\b)"
    r"|financial(?:ly)? support|(?:funded|sponsored|financed) (?:the|this) "
    r"(?:study|trial|research|work)"
    r"|\bgrants? (?:\w+ )?from|sponsor of the|research grant"
)
_PERSONAL = regex(
    r"(?:has|have) (?:\w+ )?(?:received|been|served)|reports? (?:receiving|grants|personal)"
    r"|honorari"
    r"|consult|outside (?:of )?the submitted|speaker|advisory"
    r"|(?:prior|previous|other) (?:stud|research)"
    r"|\breceives\b|fees\b|unrelated|agreement"
)
_GIFT = regex(
    r"donat|suppl(?:ied|ying)|provid(?:ed|ing)|manufactur|produced by|product of|made by|maker"
)
_GOODS = regex(
    r"supplement|capsule|tablet|product|study drug|drugs|placebo|medication|drink|milk|extract"
    r"|powder|free of charge"
)
_SUPPORTED_WITH_MONEY = regex(
    r"(?:study|work|research|trial|project)\b.{0,45}supported by|(?:^|\()supported by"
    r"|by .{0,60}grant"
)
_MONEY = ("fund", "support", "sponsor", "grant", "financed")
_FUNDING_HEADINGS = ("funding", "financial", "source of fund", "sources of fund")
_GOODS_FROM = regex(rf"(?:{_GOODS.pattern})s? (?:\w+ ){{0,6}}(?:from|by) $")
_AND_MAKES_IT = regex(
    r"(?:and|which|who) (?:also )?(?:suppl|provided the|manufact|make|market|produce)"
    r"|(?:manufacturer|maker)s? of"
)
_EMPLOYED = regex(r"employees? (?:of|at)|employed (?:by|at)")
_GENERIC_NAMES = frozenset({"The", "This", "Funding", "Research", "Health", "Medical", "National"})
# PubMed lists only public grants by name, and gives this type for any other support.
_UNNAMED_SUPPORT = "Research Support, Non-U.S. Gov't"


def funding_of(paper: Paper, sentences: Sequence[Sentence]) -> Fact[Funding] | None:
    """None when no funder is named, or one that is neither plainly public nor a company."""
    declared = list(_declarations(paper))
    headed = [s for s in sentences if s.label.lower().startswith(_FUNDING_HEADINGS)]
    worded = [s for s in holding(sentences, *_MONEY) if _states_funding(s.lower)]
    statements = [s.span for s in worded + headed if not _PERSONAL.search(s.lower)]
    statements += [span for span in declared if _states_funding(span.quote.lower())]
    listed = [Span(record=r.key, quote=name) for r in paper.records for name in r.funders if name]
    paying = [span for span in (*statements, *listed) if _payers(span.quote)]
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
        # Most declare nothing.
        if not any(word in record.conflicts for word in (*_MONEY, "employ")):
            continue
        for sentence in split_sentences(record.conflicts):
            yield Span(record=record.key, quote=sentence)


def _states_funding(lower: str) -> bool:
    # Findings are "supported by" evidence.
    if "supported by" in lower and not _SUPPORTED_WITH_MONEY.search(lower):
        return False
    stated = _PAID_FOR.search(lower) or _UNFUNDED.search(lower)
    return bool(stated) and not _PERSONAL.search(lower)


def _payers(statement: str) -> list[str]:
    """The companies named, but for one that only gave or sold the capsules."""
    payers = []
    for clause in re.split(r"; |, (?:and|while) (?=the )", statement):
        lower = clause.lower()
        if "profit" in lower:
            continue
        if _GIFT.search(lower) and _GOODS.search(lower) and not _PAID_FOR.search(lower):
            continue
        for company in _COMPANY.finditer(clause):
            if not _GOODS_FROM.search(lower, max(0, company.start() - 80), company.start()):
                payers.append(company["known"] or company["name"])
    return payers


def _makes_the_product(statement: Span, sentences: Sequence[Sentence]) -> bool:
    """The funder is also named, close beside it, as the source of what was tested."""
    payers = _payers(statement.quote)
    if len(payers) == 1 and _AND_MAKES_IT.search(statement.quote.lower()):
        return True
    for sentence in sentences:
        for name in payers:
            at = -1 if name in _GENERIC_NAMES else sentence.text.find(name)
            nearby = sentence.lower[max(0, at - 80) : at + 80]
            is_source = sentence.role in ("title", "methods") or _GIFT.search(nearby)
            if at >= 0 and is_source and _GOODS.search(nearby) and not _PAID_FOR.search(nearby):
                return True
    return False
