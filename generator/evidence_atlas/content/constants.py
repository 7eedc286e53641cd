"""Every setting that bears on results, by name, so that a run can record and compare them."""

from collections.abc import Iterator

from evidence_atlas.content import Content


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
