"""Whether the stored results are those of the present records and content."""

from evidence_atlas.base.model import digest
from evidence_atlas.content import Content
from evidence_atlas.corpus.store import Corpus

_INPUTS = "derived:inputs"
# These take effect in the build, without a run.
_NOT_INPUTS = ("atlas.yml", "runs.yml", "pages", "README.md")


def note_inputs(content: Content, corpus: Corpus) -> None:
    corpus.state.set(_INPUTS, _inputs(content, corpus))


def is_out_of_date(content: Content, corpus: Corpus) -> bool:
    noted = corpus.state.get(_INPUTS)
    return noted != _inputs(content, corpus) if noted else len(corpus.records) > 0


def _inputs(content: Content, corpus: Corpus) -> str:
    files = {path.relative_to(content.folder).parts: path for path in content.folder.rglob("*")}
    texts = (
        path.read_bytes()
        for parts, path in sorted(files.items())
        if path.is_file() and not any(part in _NOT_INPUTS or part[0] == "." for part in parts)
    )
    return digest("".join(corpus.records.digests().values()), *texts)
