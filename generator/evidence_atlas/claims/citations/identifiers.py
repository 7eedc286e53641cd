"""Identifiers and links written out in running text."""

import re
from collections.abc import Iterable

from evidence_atlas.base.patterns import regex
from evidence_atlas.claims.citations.addresses import cited_by_address, trimmed
from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.domain.identifiers import clean_doi, clean_pmcid, clean_pmid, clean_registration

# Old Wiley DOIs hold a pair of angle brackets.
_UNBROKEN = r"(?:[^\s<>\"“”]|<\d[^\s<>]{0,30}>){1,400}"
_REGISTRATION = (
    r"NCT ?\d{7,8}|ISRCTN ?\d{8}|ACTRN ?\d{14}|ChiCTR[-A-Z]{0,6}\d{8,10}|DRKS\d{8}|UMIN\d{9}"
    r"|IRCT\d{10,16}N\d{1,3}|CTRI/\d{4}/\d\d/\d{6}|CRD4\d{10}"
)
_WRITTEN = regex(
    rf"(?P<address>(?:https?://|\bwww\.|\b(?:dx\.)?doi\.org/|\bpubmed\.ncbi\.){_UNBROKEN})"
    rf"|(?:\b(?i:doi):? ?|(?<![\w.]))(?P<doi>10\.\d{{4,9}}/{_UNBROKEN})"
    r"|\b(?i:pmid|pubmed(?: id)?)[:#]? ?(?P<pmid>\d{1,9})\b"
    r"|\b(?:PMCID:? ?)?(?P<pmcid>PMC ?\d{4,9})\b"
    rf"|\b(?P<registration>{_REGISTRATION})\b"
)
_GAP = "\ue001"
_CITING_BRACKET = regex(
    rf" ?[(\[](?:[^()\[\]{_GAP}]{{0,120}}{_GAP}[^()\[\]]{{0,120}}"
    r"|[A-Z][^()\[\]]{1,80}[ ,](?:19|20)\d\d[a-z]?)[)\]]"
)


def cited_in(text: str) -> list[Cited]:
    return merged(cited for found in _WRITTEN.finditer(text) if (cited := _cited(found)))


def cited_by_identifier(text: str) -> Cited | None:
    """For a text that is one identifier or link and nothing else. A bare number is a PMID."""
    if pmid := clean_pmid(text):
        return Cited(pmid=pmid)
    found = _WRITTEN.fullmatch(text.strip()) or _WRITTEN.fullmatch(text.strip().upper())
    cited = _cited(found) if found else None
    return cited if cited and cited.identifiers else None


def merged(citations: Iterable[Cited]) -> list[Cited]:
    """A DOI and a PMID side by side name one paper; two DOIs name two."""
    papers: list[Cited] = []
    for cited in citations:
        if papers and (joined := papers[-1].joined(cited)):
            papers[-1] = joined
        elif not any(cited.is_same(paper) for paper in papers[-20:]):
            papers.append(cited)
    return papers


def without_citations(sentence: str) -> str:
    """So that the digits of a DOI or of "(Oak et al., 2019)" are not taken for claimed figures."""

    def gap(found: re.Match[str]) -> str:
        return _GAP + found[0][len(trimmed(found[0])) :]

    return _CITING_BRACKET.sub("", _WRITTEN.sub(gap, sentence)).replace(_GAP, "").strip()


def _cited(found: re.Match[str]) -> Cited | None:
    if found["address"]:
        return cited_by_address(trimmed(found["address"]))
    cited = Cited(
        doi=clean_doi(trimmed(found["doi"] or "")),
        pmid=clean_pmid(found["pmid"]) if found["pmid"] else None,
        pmcid=clean_pmcid(found["pmcid"] or ""),
        registration=clean_registration(found["registration"] or ""),
    )
    return cited if cited.identifiers else None
