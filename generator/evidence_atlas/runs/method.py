"""The versions, settings and queries that a run is made with."""

from collections.abc import Iterator

from evidence_atlas import __version__, scoring, supplements
from evidence_atlas.claims import judge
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
        "claims": judge.VERSION,
    }


def constants_of(content: Content) -> dict[str, str]:
    # Vocabulary files are long, so a run notes only which of them changed.
    revisions = {name: f"revision {one[:6]}" for name, one in content.vocabulary.revisions.items()}
    settings = {
        "policy": content.policy.model_dump(),
        "scoring": content.scoring.model_dump(),
        "vocabulary": revisions,
    }
    return dict(_flattened("", settings))


def _flattened(prefix: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _flattened(f"{prefix}.{name}" if prefix else name, inner)
    else:
        yield prefix, str(value)


def queries_of(content: Content) -> dict[str, str]:
    queries = {}
    for name, collection in content.collections.items():
        own = dict(collection.queries)
        if collection.scored:
            own |= {key: one.query for key, one in content.vocabulary.ingredients.items()}
        queries |= {f"{name}/{key}": query for key, query in own.items()}
    return queries
