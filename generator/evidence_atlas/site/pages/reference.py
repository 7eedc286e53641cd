"""The pages that explain the atlas, and those that lead into it: home, search and 404."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from evidence_atlas.content.prompts import Prompt
from evidence_atlas.site import paths
from evidence_atlas.site.context import Site
from evidence_atlas.site.formats import shorten
from evidence_atlas.site.output.page import Card, Page
from evidence_atlas.site.output.shell import Shell
from evidence_atlas.site.pages.facets import FACETS
from evidence_atlas.site.pages.studies import Entry

NEWEST_ON_HOME = 4


def publish_home(site: Site, entries: Sequence[Entry], tour: str | None) -> None:
    settings = site.content.settings
    body = site.render(
        "home",
        counts=Counter(name for entry in entries for name in entry.collections),
        newest=[Markup(entry.html) for entry in entries[:NEWEST_ON_HOME]],
        tour=tour,
    )
    schema = {"@type": "WebSite"}
    site.publish(Page(paths.HOME, settings.title, body, settings.description, schema=schema))
    body = site.render("not_found")
    site.publish(Page(paths.NOT_FOUND, "Page not found", body, "No such page.", indexable=False))


def publish_search(site: Site, entries: Sequence[Entry], has_index: bool) -> None:
    labels = defaultdict(set)
    for facet, label in {pair for entry in entries for pair in entry.facets}:
        labels[facet].add(label)
    options = {
        facet: [(label, label) for label in sorted(labels[facet], reverse=facet == "year")]
        for facet in FACETS
    }
    options["collection"] = [(key, one.title) for key, one in site.content.collections.items()]
    options["topic"] = [(key, one.name) for key, one in site.content.topics.by_id.items()]
    body = site.render("search", options=options, has_index=has_index)
    description = "Search studies, supplements and claim checks, or look up a PMID or DOI."
    script = "search.js" if has_index else None
    site.publish(Page(paths.SEARCH, "Search", body, description, script=script))


def publish_reference(site: Site) -> None:
    terms = site.content.glossary.terms
    every = (*site.content.prompts.values(), *site.corpus.documents.all("prompt", Prompt))
    prompts = sorted({prompt.name: prompt.text for prompt in every}.items())
    pages = (
        (paths.GLOSSARY, "Glossary", "glossary", "The words that this atlas uses, explained."),
        (paths.PIPELINE, "How a study gets here", "pipeline", "From a search to a published page."),
        (paths.PROMPTS, "Prompts", "prompts", "Every instruction that a model was given."),
    )
    for path, title, template, description in pages:
        card = Card("page", keywords=" ".join(terms) if path == paths.GLOSSARY else "")
        body = site.render(template, prompts=prompts)
        site.publish(Page(path, title, body, description, card=card))


def publish_prose(site: Site, prose: Mapping[str, Shell], additions: Mapping[str, Page]) -> None:
    """The hand-written pages. An addition's body goes under the page of the same path."""
    titles = {path: Markup(shell.heading).striptags() for path, shell in prose.items()}
    for path, shell in prose.items():
        first_paragraph = Markup(shell.text.partition("<p>")[2].partition("</p>")[0]).striptags()
        page = additions.get(path, Page(path, "", ""))._replace(
            title=titles[path], description=shorten(first_paragraph, 200), card=Card("page")
        )
        if path == paths.ABOUT:
            page = page._replace(body=site.render("about", titles=titles))
        site.publisher.publish(page, shell)
