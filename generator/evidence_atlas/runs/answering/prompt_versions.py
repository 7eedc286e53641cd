"""The text of every prompt version, kept so that it can be published and cannot be swapped."""

from collections.abc import Iterator

from evidence_atlas.content import Content
from evidence_atlas.content.prompts import Prompt
from evidence_atlas.corpus import Corpus


def keep_new_versions(content: Content, corpus: Corpus) -> None:
    kept = corpus.documents.digests("prompt")
    for prompt in content.prompts.values():
        if prompt.name not in kept:
            corpus.documents.put("prompt", prompt.name, prompt)


def changed_without_a_version(content: Content, corpus: Corpus) -> Iterator[str]:
    for prompt in content.prompts.values():
        if corpus.documents.get("prompt", prompt.name, Prompt) not in (None, prompt):
            yield (
                f"prompts/{prompt.task}.md: its text is not that of version {prompt.version}. "
                "Give it a new version, or undo the edit."
            )
