"""All the ingredients at once, and the calibration table that they make together."""

from collections import defaultdict

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.site import paths
from evidence_atlas.site.context import Site
from evidence_atlas.site.output.page import Page
from evidence_atlas.site.pages import downloads
from evidence_atlas.site.supplements.ingredients import Stamped, publish_ingredient


def publish_ingredients(site: Site) -> list[Stamped]:
    """None, in an atlas that has no scored collection."""
    is_scored = any(collection.scored for collection in site.content.collections.values())
    ingredients = site.content.vocabulary.ingredients if is_scored else {}
    questions = defaultdict(list)
    for question in site.shelf.with_pages("question"):
        ingredient, outcome, _ = question.split("--")
        if ingredient not in ingredients or outcome not in site.content.vocabulary.outcomes:
            raise AtlasError(
                f"The corpus has a score for {ingredient} and {outcome}, which content/ no longer "
                "defines. Run `atlas run`, then build again."
            )
        questions[ingredient].append(question)

    def stamp(name: str) -> Stamped:
        return publish_ingredient(site, ingredients[name], questions[name])

    largest_first = sorted(ingredients, key=lambda name: -len(questions[name]))
    stamped = site.in_parallel(stamp, largest_first, "Writing ingredients")
    done = sorted(stamped, key=lambda one: one.ingredient.id)
    with downloads.writing(site.writer, "scores") as add:
        for chunk in (chunk for one in done for chunk in one.scores):
            add(chunk)
    return done


def calibration_table(site: Site, ingredients: list[Stamped]) -> Page:
    """To go under the method's text."""
    by_anchor = {row.anchor: row for one in ingredients for row in one.calibration}
    rows = [by_anchor[anchor] for anchor in site.content.vocabulary.anchors if anchor in by_anchor]
    standings = site.shelf.public["question"]
    experimental = any(
        standings[row.question].status != "validated" for row in rows if row.question
    )
    body = site.render("calibration", rows=rows, experimental=experimental)
    return Page(paths.METHOD, "", body, indexable=not experimental)
