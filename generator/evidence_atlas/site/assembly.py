"""One atlas's pages, in the order in which each kind needs what the last one found."""

from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import NamedTuple

from evidence_atlas.base.progress import Progress
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.runs import ResultKind
from evidence_atlas.site import paths
from evidence_atlas.site.context import Job, Site
from evidence_atlas.site.formats import FILTERS
from evidence_atlas.site.names import template_names
from evidence_atlas.site.output import discovery
from evidence_atlas.site.output.addresses import Addresses
from evidence_atlas.site.output.publisher import Edition, Publisher
from evidence_atlas.site.output.search import SearchIndex
from evidence_atlas.site.output.shell import Built, MkDocs, layered
from evidence_atlas.site.output.templates import Templates
from evidence_atlas.site.output.writer import Writer
from evidence_atlas.site.pages import downloads, reference
from evidence_atlas.site.pages.collections import list_jobs
from evidence_atlas.site.pages.reports import publish_reports
from evidence_atlas.site.pages.studies import Entry, Use, publish_studies
from evidence_atlas.site.pages.updates import publish_updates
from evidence_atlas.site.shelf import Shelf
from evidence_atlas.site.supplements.ingredients import Stamped, write_feeds
from evidence_atlas.site.supplements.section import calibration_table, publish_ingredients

# These, and the main validators, are built while MkDocs runs and before the workers fork.
STAMPED_BY_WORKERS = (
    *("pages/study.html", "parts/entry.html", "pages/list.html"),
    *("pages/ingredient.html", "pages/question.html", "pages/evidence_map.html"),
)


class Plan(NamedTuple):
    addresses: Addresses
    search: bool
    progress: Progress
    example: str | None = None
    """The path of the page at which to enter the example atlas that this one holds."""
    inside_another: bool = False


def write_atlas(
    content: Content, corpus_folder: Path, mkdocs: MkDocs, writer: Writer, plan: Plan
) -> dict[ResultKind, int]:
    """Gives the number of public results of each kind."""
    with Corpus.open(corpus_folder) as corpus:
        shelf, files = Shelf(content, corpus), layered(content, "site_templates")
        names = template_names(content, shelf, plan.addresses, plan.inside_another)
        templates = Templates(files, names, FILTERS)
        for name in STAMPED_BY_WORKERS:
            templates.macros(name)
        for table in (corpus.studies, corpus.readings, corpus.works, corpus.questions):
            table.model.model_rebuild()
        built = mkdocs.result()
        search = SearchIndex(mkdocs.scratch, content.synonyms.groups) if plan.search else None
        standing = shelf.standing_of(shelf.latest) if shelf.latest else None
        edition = Edition(plan.addresses, content.settings.invented, shelf.latest, standing)
        publisher = Publisher(edition, built.shell, templates, writer, search)
        site = Site(
            content, corpus, shelf, plan.addresses, templates, publisher, writer, plan.progress
        )
        with templates.explained():
            _write_pages(site, built, plan)
    assets = {name: file.read_bytes() for name, file in files.items() if name.startswith("assets/")}
    for name, data in (built.files | assets).items():
        writer.write(name, data)
    discovery.write_sitemap(writer, publisher.listed, plan.addresses)
    closed = [""] if content.settings.invented else [paths.EXAMPLE] if plan.example else []
    writer.write("robots.txt", discovery.robots(plan.addresses, closed))
    writer.write(".nojekyll", "")
    if search:
        search.write(writer)
    return {kind: len(public) for kind, public in shelf.public.items()}


def _write_pages(site: Site, built: Built, plan: Plan) -> None:
    ingredients, reports = publish_ingredients(site), publish_reports(site)
    uses = defaultdict(list)
    for study, use in (pair for one in ingredients for pair in one.trials):
        uses[study].append(use)
    for report in reports:
        for study in report.studies:
            uses[study].append(Use(report.path, f"Claim check: {report.title}"))
    entries = publish_studies(site, uses)
    titles = {path: title for one in ingredients for path, title in one.titles.items()}
    titles |= {report.path: report.title for report in reports}
    jobs: list[Job] = [
        partial(write_feeds, site, ingredients, entries),
        partial(publish_updates, site, entries, titles),
        partial(_write_single_pages, site, built, plan, entries, ingredients),
        *list_jobs(site, entries, {one.ingredient.id: len(one.titles) for one in ingredients}),
    ]
    site.run_together(jobs, "Writing lists")


def _write_single_pages(
    site: Site, built: Built, plan: Plan, entries: list[Entry], ingredients: list[Stamped]
) -> None:
    downloads.publish_index(site)
    own_tour = paths.TOUR if plan.inside_another and paths.TOUR in built.prose else None
    reference.publish_home(site, entries, plan.example or own_tour)
    reference.publish_search(site, entries, plan.search)
    reference.publish_reference(site)
    reference.publish_prose(site, built.prose, {paths.METHOD: calibration_table(site, ingredients)})
