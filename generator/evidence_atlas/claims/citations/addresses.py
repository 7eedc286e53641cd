"""The paper behind a web address, told from the address alone."""

import re
from urllib.parse import unquote

from evidence_atlas.base.patterns import regex
from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.domain.identifiers import clean_doi, clean_pmid, clean_registration

_ADDRESS = regex(r"(?:(?:https?:)?//)?(?:www\.)?([^#]*)")
_DOI = regex(r"(?<![\w.])10\.\d{4,9}/[^?&#\s]+")
# What publishers put after a DOI: a view of the paper, or their own number and a slug.
_VIEW = regex(
    r"(?:/(?:full|abstract|abs|e?pdf|html|fulltext(?:\.html)?|meta|summary|metrics|references"
    r"|(?:figures|tables)/\d+|suppl_file/.*)|\.(?:full|abstract|short|long|pdf|full-text))*/?$"
)
_SILVERCHAIR_TAIL = regex(r"(?<=\d)/\d{5,}(?:/.*)?$")
_PREPRINT_VERSION = regex(r"^(10\.(?:1101|64898)/[\d.]+)v\d+.*")

_PMID = regex(
    r"(?:pubmed\.ncbi\.nlm\.nih\.gov|ncbi\.nlm\.nih\.gov/(?:m/)?pubmed|pubmed\.gov"
    r"|europepmc\.org/(?:article|abstract)/med)/(?:\?term=)?(\d{1,9})(?![\w%+])"
)
_PMCID = regex(r"(?:(?:pmc\.)?ncbi\.nlm\.nih\.gov|europepmc\.org)/[a-z/]{0,20}pmc(\d{4,9})")
_REGISTRATION = regex(r"(?:clinicaltrials\.gov|isrctn\.com)/.{0,40}?(nct\d{8}|isrctn\d{8})")
# Addresses from which the DOI follows by rule.
_IMPLIED_DOIS = {
    r"nature\.com/articles/(s\d{5}-\d{3}-\d{4,5}-\w|[a-z]{2,}\.?[\d.]*\d)": r"10.1038/\1",
    r"nature\.com/\w+/journal/\w+/\w+/(?:full|abs)/([a-z]+[\d.]*\d)": r"10.1038/\1",
    r"bmj\.com/content/\d+/(bmj[.-][a-z]?[\d-]+)": r"10.1136/\1",
    r"thelancet\.com/journals/\w+/article/pii(s\d{4}-\d{3}[\dx]\(\d\d\)\d{5}-[\dx])": r"10.1016/\1",
    r"elifesciences\.org/(?:articles|reviewed-preprints)/(\d+)": r"10.7554/elife.\1",
    r"peerj\.com/articles/(\d+)": r"10.7717/peerj.\1",
    r"cdc\.gov/mmwr/volumes/\d+/wr/(mm\d+[a-z]\d+)": r"10.15585/mmwr.\1",
    r"researchsquare\.com/article/(rs-\d+/v\d+)": r"10.21203/rs.3.\1",
    r"preprints\.org/manuscript/(\d+\.\d+)/(v\d+)": r"10.20944/preprints\1.\2",
    r"arxiv\.org/(?:abs|pdf)/(\d{4}\.\d{4,5})": r"10.48550/arxiv.\1",
    r"(?:papers\.)?ssrn\.com/(?:sol3/papers\.cfm\?abstract_id|abstract)=(\d+)": r"10.2139/ssrn.\1",
    r"(?:psyarxiv\.com|osf\.io/preprints/psyarxiv)/(\w{5})\b": r"10.31234/osf.io/\1",
}
_PUBLISHERS_PAGE = regex(
    r"(?:[\w-]+\.){0,2}(?:sciencedirect\.com/science/article|linkinghub\.elsevier\.com/retrieve"
    r"|jamanetwork\.com/(?:journals/\w+/\w*article|article\.aspx)|academic\.oup\.com/.{1,40}article"
    r"|(?:bmj\.com|pnas\.org|sciencemag\.org|jneurosci\.org|ahajournals\.org)/content/"
    r"|mdpi\.com/\d{4}-|journals\.lww\.com/.{1,40}/(?:fulltext|abstract)|jmir\.org/\d{4}/"
    r"|cambridge\.org/core/journals/.{1,80}/article|\w{1,20}journals\.org/.{1,40}article"
    r"|[\w-]+\.(?:com|org)/.{0,60}(?:fulltext|article|abstract)/(?:pii)?s\d{4}-\d{3}[\dx])"
)


def cited_by_address(url: str) -> Cited | None:
    """None for an address that is not a paper's."""
    address = _ADDRESS.sub(r"\1", url.strip()[:2000].lower(), count=1).partition("#")[0]
    address = unquote(address)
    if found := _PMID.match(address):
        return Cited(pmid=pmid) if (pmid := clean_pmid(found[1])) else None
    if found := _PMCID.match(address):
        return Cited(pmcid=f"PMC{found[1]}")
    if found := _REGISTRATION.match(address):
        return Cited(registration=clean_registration(found[1]))
    if doi := _doi_in(address):
        return Cited(doi=doi)
    return Cited(url=url) if _PUBLISHERS_PAGE.match(address) else None


def trimmed(written: str) -> str:
    """Without the sentence's own punctuation. Brackets that it opened itself are kept."""
    while written:
        opener = {")": "(", "]": "[", "}": "{"}.get(written[-1])
        if written[-1] in ".,;:!?'’*_…" or (
            opener and written.count(opener) < written.count(written[-1])
        ):
            written = written[:-1]
        else:
            break
    return written


def _doi_in(address: str) -> str | None:
    if found := _DOI.search(address):
        doi = found[0][:300]
        if "doi.org/" not in address[:12]:
            doi = _VIEW.sub(
                "", _SILVERCHAIR_TAIL.sub("", doi, count=1) if doi.count("/") > 1 else doi
            )
        return clean_doi(_PREPRINT_VERSION.sub(r"\1", doi.rstrip("/")))
    for pattern, template in _IMPLIED_DOIS.items():
        if found := re.match(pattern, address):
            return found.expand(template)
    return None
