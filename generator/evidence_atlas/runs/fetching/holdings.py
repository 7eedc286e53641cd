"""The papers that the corpus holds, in as little detail as fetching needs."""

import re
from typing import NamedTuple

from evidence_atlas.base.phrases import words
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.identifiers import clean_registration
from evidence_atlas.domain.records import Origin, Record
from evidence_atlas.literature.normalise.kinds import notice_kind

_NCT = re.compile(r"NCT ?\d{7,8}(?!\d)")
_TRIAL_OR_REVIEW = re.compile(r"trial|random|placebo|meta.?analy|systematic review")
_NOTICE_ORIGINS = ("crossref:", "retraction_watch:")


class Held(NamedTuple):
    key: str
    origin: Origin
    pmid: str | None
    doi: str | None
    pmcid: str | None
    title: str
    registrations: frozenset[str]
    padded: frozenset[str]
    """Those of them that it gives with a digit missing."""
    journal_versions: tuple[str, ...]
    trial_or_review: bool
    names_supplement: bool


class Holdings:
    def __init__(self, corpus: Corpus, content: Content) -> None:
        self._corpus, self._content = corpus, content
        self._by_digest: dict[str, Held | None] = {}

    def papers(self) -> list[Held]:
        """As of now. Notices are left out, and each record is unpacked only once."""
        digests = self._corpus.records.digests()
        digests = {key: one for key, one in digests.items() if not key.startswith(_NOTICE_ORIGINS)}
        for key, digest in digests.items():
            if digest not in self._by_digest:
                record = self._corpus.records.get(key)
                is_paper = record is not None and notice_kind(record) is None
                self._by_digest[digest] = self._held(record) if record and is_paper else None
        return [held for digest in digests.values() if (held := self._by_digest[digest])]

    def _held(self, record: Record) -> Held:
        # A review names the registrations of other people's trials.
        own_text = (
            record.model_copy(update={"body": (), "tables": ()}) if record.references else record
        )
        written = _NCT.findall(own_text.quotable())
        numbers = frozenset(filter(None, map(clean_registration, written)))
        described = " ".join((record.title, *record.publication_types)).lower()
        named = self._content.vocabulary.ingredient_index.values_in(words(record.title))
        return Held(
            key=record.key,
            origin=record.origin,
            pmid=record.pmid,
            doi=record.doi,
            pmcid=record.pmcid,
            title=record.title,
            registrations=numbers,
            padded=numbers - {one.replace(" ", "") for one in written},
            journal_versions=tuple(
                link.pmid for link in record.relations if link.kind == "preprint_of" and link.pmid
            ),
            trial_or_review=bool(_TRIAL_OR_REVIEW.search(described)),
            names_supplement=any(name.ingredient for name in named),
        )
