"""The one place that normalises identifiers. Each function gives None for a non-identifier."""

import re
from urllib.parse import quote, unquote

_DOI = re.compile(r"10\.\d{4,9}/\S{1,300}")
# A query or a fragment. A bare "#" is the check digit of some older DOIs.
_ADDRESS_ENDING = re.compile(r"(?:\?\w{1,40}=|#\w)\S*")
_PMID = re.compile(r"(?:pmid:?\s*)?0*([1-9][0-9]{0,8})(?:\.0{1,2})?", re.I)
_GROUPED = re.compile(r"\d{1,2}([,.\s])\d{3}\1\d{3}")
_PMCID = re.compile(r"pmc\s*(\d{1,9})(?:\.\d+)?", re.I)
_NCT = re.compile(r"NCT(\d{7,8})")


def clean_doi(text: str) -> str | None:
    if "://" in text or "%2f" in text.lower():
        text = unquote(_ADDRESS_ENDING.sub("", text) if "doi.org/" in text else text)
    found = _DOI.search(text)
    if not found:
        return None
    doi = found[0].rstrip(".,;\"'")
    # A bracket that the DOI did not open closes the sentence around it.
    for opening, closing in ("()", "[]", "<>"):
        if doi.endswith(closing) and doi.count(closing) > doi.count(opening):
            doi = doi[:-1].rstrip(".,;")
    return None if doi.endswith("/") and doi.count("/") == 1 else doi.lower()


def clean_pmid(text: str) -> str | None:
    if text.isascii() and text.isdecimal() and text[0] != "0" and len(text) < 10:
        return text  # by far the commonest case, and reference lists are full of it
    found = _PMID.fullmatch(_ungrouped(text.strip()))
    return found[1] if found else None


def _ungrouped(number: str) -> str:
    """A spreadsheet may show a PMID as 12,345,678."""
    return re.sub(r"\D", "", number) if _GROUPED.fullmatch(number) else number


def clean_pmcid(text: str) -> str | None:
    found = _PMCID.fullmatch(text.strip())
    return f"PMC{found[1]}" if found else None


def clean_registration(text: str) -> str | None:
    compact = re.sub(r"\s", "", text).upper().rstrip(".,;")
    if found := _NCT.fullmatch(compact):
        return f"NCT{found[1]:0>8}"
    return compact if re.search(r"\d{4}", compact) else None


def doi_url(doi: str) -> str:
    return f"https://doi.org/{quote(doi, safe='/')}"


def pubmed_url(pmid: str) -> str:
    return f"https://pubmed.ncbi.nlm.nih.gov/{pmid}/"
