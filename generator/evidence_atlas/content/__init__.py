"""`content/` as validated models. Each part is loaded on first use, so commands start fast."""

from functools import cached_property
from pathlib import Path

from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.base.errors import AtlasError
from evidence_atlas.content import (
    articles,
    collections,
    curated,
    glossary,
    holds,
    identity,
    policy,
    prices,
    prompts,
    run_statuses,
    scoring,
    settings,
    synonyms,
    topics,
    vocabulary,
)


class Content:
    def __init__(self, root: Path) -> None:
        """`root` is the atlas's folder, which holds `content/`."""
        if not is_atlas(root):
            raise AtlasError(
                f"{root / 'content' / 'atlas.yml'} is missing, so this is not an atlas. "
                "Change to an atlas's folder, or make one with `atlas init DIR`."
            )
        self.root = root
        self.folder = root / "content"

    @classmethod
    def here_or_bundled(cls, root: Path = Path()) -> "Content":
        return cls(root if is_atlas(root) else BUNDLED)

    def validate(self) -> None:
        """Load every part, so that a mistake stops the work before anything is written."""
        for name, member in vars(Content).items():
            if isinstance(member, cached_property):
                getattr(self, name)

    @cached_property
    def settings(self) -> settings.Settings:
        return settings.load(self.folder)

    @cached_property
    def policy(self) -> policy.Policy:
        return policy.load(self.folder)

    @cached_property
    def collections(self) -> dict[str, collections.Collection]:
        return collections.load(self.folder)

    @cached_property
    def scoring(self) -> scoring.ScoringRules:
        return scoring.load(self.folder)

    @cached_property
    def vocabulary(self) -> vocabulary.Vocabulary:
        return vocabulary.load(self.folder)

    @cached_property
    def synonyms(self) -> synonyms.Synonyms:
        return synonyms.load(self.folder)

    @cached_property
    def identity(self) -> identity.IdentityDecisions:
        return identity.load(self.folder)

    @cached_property
    def topics(self) -> topics.Topics:
        return topics.load(self.folder)

    @cached_property
    def glossary(self) -> glossary.Glossary:
        return glossary.load(self.folder)

    @cached_property
    def holds(self) -> holds.HoldDecisions:
        return holds.load(self.folder)

    @cached_property
    def curated(self) -> curated.CuratedStudies:
        return curated.load(self.folder, self.vocabulary, self.topics, self.collections)

    @cached_property
    def articles(self) -> articles.Articles:
        return articles.load(self.folder)

    @cached_property
    def prices(self) -> prices.Prices:
        return prices.load(self.folder)

    @cached_property
    def prompts(self) -> prompts.Prompts:
        return prompts.load(self.folder)

    @cached_property
    def run_statuses(self) -> run_statuses.RunStatuses:
        return run_statuses.load(self.folder)


def is_atlas(root: Path) -> bool:
    return (root / "content" / "atlas.yml").is_file()
