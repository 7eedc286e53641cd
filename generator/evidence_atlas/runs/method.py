"""The versions and queries that a run is made with."""

from evidence_atlas import __version__, scoring, supplements
from evidence_atlas.claims import check, judge
from evidence_atlas.content import Content
from evidence_atlas.literature import dedupe, describe, lineage, normalise
from evidence_atlas.reading import rules


def versions_of(content: Content) -> dict[str, str]:
    return {
        "atlas": __version__,
        "policy": content.policy.version,
        "normalise": normalise.VERSION,
        "dedupe": dedupe.VERSION,
        "lineage": lineage.VERSION,
        "reader": rules.VERSION,
        "describe": describe.VERSION,
        "supplements": supplements.VERSION,
        "scoring": scoring.VERSION,
        "articles": check.VERSION,
        "claims": judge.VERSION,
    }


def queries_of(content: Content) -> dict[str, str]:
    queries: dict[str, str] = {}
    for name, collection in content.collections.items():
        own = dict(collection.queries)
        if collection.scored:
            own |= {key: one.query for key, one in content.vocabulary.ingredients.items()}
        queries |= {f"{name}/{key}": query for key, query in own.items()}
    return queries
