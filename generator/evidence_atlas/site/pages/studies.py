"""A page for each published study, and what the lists need to know of it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from evidence_atlas.base.parallel import batched
from evidence_atlas.base.plurals import counted
from evidence_atlas.domain.identifiers import doi_url, pubmed_url
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.runs import Standing
from evidence_atlas.domain.studies import Study, Summary
from evidence_atlas.domain.works import Citation, LinkKind, Work
from evidence_atlas.site import paths
from evidence_atlas.site.context import Site
from evidence_atlas.site.formats import byline, day, family
from evidence_atlas.site.output.discovery import FeedItem
from evidence_atlas.site.output.page import Card, Page
from evidence_atlas.site.pages import downloads, study_facts
from evidence_atlas.site.pages.facets import Facets, design_label, facets_of
from evidence_atlas.site.pages.study_facts import ShownFacts
from evidence_atlas.site.pages.summary_text import SummaryText
from evidence_atlas.site.quotes import Quoter, abstract_of

LINKS_SHOWN = 15
"""Of each kind. The rest are on a page of their own, to keep this one light."""
BATCH = 50

LINK_HEADINGS: dict[LinkKind, str] = {
    "same_trial": "From the same trial",
    "replicates": "Repeats",
    "replicated_by": "Repeated by",
    "included_in": "Included in these reviews",
    "includes": "Includes these studies",
    "cited_by": "Cited by",
    "cites": "Cites",
}


class Use(NamedTuple):
    """A score or a claim report that rests on a study."""

    path: str
    title: str


class Entry(NamedTuple):
    """A public study, as the rest of the site refers to it. Entries sort by date."""

    date: str
    id: str
    aliases: tuple[str, ...]
    html: str
    collections: tuple[str, ...]
    topics: tuple[str, ...]
    facets: Facets
    alert: str
    item: FeedItem
    more_links: Mapping[LinkKind, Sequence[str]]


class _Parts(NamedTuple):
    study: Study
    reading: Reading
    text: SummaryText
    facts: Sequence[ShownFacts]
    links: Mapping[LinkKind, Sequence[str]]


class _Batch(NamedTuple):
    entries: list[Entry]
    downloads: downloads.Chunk


class StudyPages:
    def __init__(self, site: Site, uses: Mapping[str, Sequence[Use]]) -> None:
        self._site, self._uses = site, uses
        self._macros = site.templates.macros("pages/study.html")
        self._entry = site.templates.macros("parts/entry.html").entry
        self._definition = cache(self._macros.definition)
        self._mention = cache(self._read_mention)

    def publish(self, ids: Sequence[str]) -> _Batch:
        """Each step runs over the whole batch, which keeps its code in the processor's cache."""
        corpus, public = self._site.corpus, self._site.shelf.public["study"]
        studies = [corpus.studies[study] for study in ids]
        readings = [corpus.readings[study] for study in ids]
        quoters = [Quoter(abstract_of(corpus, study.work)) for study in studies]
        # The summary has the first claim on what may be quoted.
        texts = list(map(_summary_text, studies, quoters))
        facts = list(map(self._facts, studies, readings, quoters))
        parts = list(map(_Parts, studies, readings, texts, facts, map(self._links, ids)))
        bodies = list(map(self._body, parts))
        made = list(map(self._page, parts, bodies))
        self._site.publisher.publish_all([page for page, _ in made])
        return _Batch(
            [entry for _, entry in made if entry.id in public],
            downloads.of_studies([study for study in studies if study.id in public]),
        )

    def _page(self, parts: _Parts, body: str) -> tuple[Page, Entry]:
        study, reading, text, _, links = parts
        site, work, gist = self._site, study.work, text.gist
        path, standing = site.shelf.place("study", study.id)
        title, alert = work.citation.title or "Untitled paper", _alert(work)
        detail, flagged = _detail(study, reading), f"{alert}: {title}" if alert else title
        entry = Entry(
            date=work.citation.date,
            id=study.id,
            aliases=work.aliases,
            html=str(self._entry(path, title, alert, detail, gist)),
            collections=study.collections,
            topics=study.classification.topics if study.classification else (),
            facets=facets_of(study),
            alert=alert,
            item=FeedItem(_news_date(alert, standing), work.citation.date, path, flagged, gist),
            more_links={kind: ids for kind, ids in links.items() if len(ids) > LINKS_SHOWN},
        )
        card = _card(work, entry, detail) if site.publisher.has_search else None
        schema = {"about": _article(work)}
        page = Page(path, flagged, body, gist, standing, study.versions, card=card, schema=schema)
        return page, entry

    def _body(self, parts: _Parts) -> str:
        study, reading, text, facts, links = parts
        html: str = self._macros.page(
            study=study,
            reading=reading,
            fields=text.fields,
            definitions=map(self._definition, text.terms),
            facts=facts,
            source=_source(study.work.citation),
            missing=", ".join(study_facts.missing_facts(reading)),
            uses=self._uses.get(study.id, ()),
            links=[
                (kind, LINK_HEADINGS[kind], self._mentions(ids), len(ids[LINKS_SHOWN:]))
                for kind, ids in links.items()
            ],
        )
        return html

    def _facts(self, study: Study, reading: Reading, quoter: Quoter) -> list[ShownFacts]:
        facts = study_facts.study_facts(
            reading, study.classification, self._site.content.vocabulary
        )
        return study_facts.shown(facts, quoter, study.work.citation.title)

    def _mentions(self, studies: Sequence[str]) -> Markup:
        return Markup("".join(map(self._mention, studies[:LINKS_SHOWN])))

    def _read_mention(self, study: str) -> str:
        """How another study's page links to this one."""
        return str(self._macros.mention(self._site.corpus.works[study]))

    def _links(self, study: str) -> dict[LinkKind, list[str]]:
        stored, public = self._site.corpus.links.get(study), self._site.shelf.public["study"]
        found: dict[LinkKind, list[str]] = defaultdict(list)
        for link in stored.links if stored else ():
            if link.study in public:
                found[link.kind].append(link.study)
        return {kind: found[kind] for kind in LINK_HEADINGS if kind in found}


def publish_studies(site: Site, uses: Mapping[str, Sequence[Use]]) -> list[Entry]:
    """Every study's page and the downloads of studies. Gives the public ones, newest first."""
    pages = StudyPages(site, uses)
    entries: list[Entry] = []
    batches = list(batched(site.shelf.with_pages("study"), BATCH))
    with downloads.writing(site.writer, "studies") as add:
        for batch in site.in_parallel(pages.publish, batches, "Writing study pages"):
            entries += batch.entries
            add(batch.downloads)
    _redirect_aliases(site, entries)
    return sorted(entries, reverse=True)


def _redirect_aliases(site: Site, entries: list[Entry]) -> None:
    # Papers can share a mistyped identifier. The paper named after it keeps it, else the first.
    moved = {alias: entry.id for entry in reversed(entries) for alias in entry.aliases}
    for alias, study in moved.items():
        if site.corpus.works.packed(alias) is None:
            page = site.render("redirect", path=paths.study_path(study))
            site.writer.write(paths.study_path(alias), page)


def _summary_text(study: Study, quoter: Quoter) -> SummaryText:
    return SummaryText(study.summary or Summary(), quoter, study.glossary)


def _alert(work: Work) -> str:
    if work.retracted:
        return "Retracted"
    return "Expression of concern" if any(n.kind == "concern" for n in work.notices) else ""


def _news_date(alert: str, standing: Standing) -> str:
    """A reworded summary is not news to a feed's readers, but a retraction is."""
    return standing.date if alert else standing.first_date


def _source(citation: Citation) -> str:
    # PubMed gives some journals a long subtitle.
    journal = citation.journal.partition(" : ")[0]
    return " · ".join(filter(None, (byline(citation.authors), journal, day(citation.date))))


def _detail(study: Study, reading: Reading) -> str:
    size = reading.sample_size if reading.involves_people else None
    parts = (
        day(study.work.citation.date[:7]),
        design_label(study),
        counted(size.value, "person", "people") if size else "",
        "Preprint, not peer reviewed" if study.work.citation.preprint else "",
    )
    return " · ".join(filter(None, parts))


def _card(work: Work, entry: Entry, detail: str) -> Card:
    keywords = (*work.pmids, *work.dois, *map(family, work.citation.authors[:3]))
    filters = (
        *entry.facets,
        *(("collection", name) for name in entry.collections),
        *(("topic", name) for name in entry.topics),
    )
    return Card("study", detail, " ".join(keywords), filters, entry.date)


def _article(work: Work) -> dict[str, object]:
    citation = work.citation
    properties = {
        "@type": "ScholarlyArticle",
        "datePublished": citation.date,
        "sameAs": [*map(doi_url, work.dois[:1]), *map(pubmed_url, work.pmids[:1])],
        "creativeWorkStatus": "Retracted" if work.retracted else "",
    }
    return {name: value for name, value in properties.items() if value}
