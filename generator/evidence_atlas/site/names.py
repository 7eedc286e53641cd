"""What every template can refer to: paths, settings and the plain words for each code."""

from typing import Any

from evidence_atlas import __version__
from evidence_atlas.content import Content
from evidence_atlas.domain import designs, reports, studies, verdicts, works
from evidence_atlas.scoring import words
from evidence_atlas.site import figures, paths
from evidence_atlas.site.output.addresses import Addresses
from evidence_atlas.site.pages import facets
from evidence_atlas.site.shelf import Shelf
from evidence_atlas.supplements import anchors, reasons

RUN_STATUSES = {
    "experimental": "No maintainer has checked this run's results yet.",
    "validated": "A maintainer vouches for everything that was current in this run.",
    "invalid": "A maintainer found a fault. The run's results appear only in the lab archive.",
    "partial": "The searches had not been run to their end, so studies are missing.",
}

# The page has a banner of its own for these moderation checks.
BANNERED = ("retracted", "concern", "preprint")


def template_names(
    content: Content, shelf: Shelf, addresses: Addresses, inside_another: bool
) -> dict[str, Any]:
    return {
        "paths": paths,
        "addresses": addresses,
        "shelf": shelf,
        "settings": content.settings,
        "policy": content.policy,
        "collections": content.collections,
        "topics": content.topics.by_id,
        "glossary": content.glossary,
        "vocabulary": content.vocabulary,
        "inside_another": inside_another,
        "atlas_version": __version__,
        "designs": designs,
        "words": words,
        "figures": figures,
        "anchors": anchors,
        "REASONS": reasons.REASONS,
        "verdicts": verdicts,
        "ACCESSES": designs.ACCESSES,
        "BANNERED": BANNERED,
        "DEFINITIONS": verdicts.DEFINITIONS,
        "EVIDENCE_LEVELS": studies.EVIDENCE_LEVELS,
        "CHECKS": studies.CHECKS,
        "ATTRIBUTIONS": reports.ATTRIBUTIONS,
        "FACETS": facets.FACETS,
        "LINK_MEANINGS": works.LINK_MEANINGS,
        "PUBLICATION_TYPES": studies.PUBLICATION_TYPES,
        "NOTICE_MEANINGS": works.NOTICE_MEANINGS,
        "PEER_REVIEW": facets.PEER_REVIEW,
        "PEM": facets.PEM,
        "RUN_STATUSES": RUN_STATUSES,
    }
