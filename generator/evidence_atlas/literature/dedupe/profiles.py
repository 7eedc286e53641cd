"""A citation in the form that is compared, and the keys that bring likely pairs together."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import get_args

from evidence_atlas.base.model import digest
from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.records import Origin, Relation
from evidence_atlas.domain.works import Citation, identifier_key
from evidence_atlas.literature.normalise.authors import family_key, is_group
from evidence_atlas.literature.normalise.folding import folded_words
from evidence_atlas.literature.normalise.kinds import POINTS_AT_PAPER, subject_of

TO_JOURNAL_VERSION = frozenset({"update_in", "preprint_of"})
TO_PREPRINT = frozenset({"update_of", "has_preprint"})

_ORIGINS: tuple[Origin, ...] = get_args(Origin)
_KEYED_RELATIONS = TO_JOURNAL_VERSION | TO_PREPRINT | set(POINTS_AT_PAPER)
_DISTINCTIVE_LETTERS = 25
_KEY_LETTERS = 14
_MOST_TITLE_CHARACTERS = 600
_MOST_AUTHORS = 40
_NUMERALS = {"i": "1", "ii": "2", "iii": "3", "iv": "4", "one": "1", "two": "2", "three": "3"}
_NUMBER = regex(r"\d{1,9}")
# Embase leaves the tail of "(Suppl. 1)" where the volume should be.
_VOLUME = regex(r"(?:vol\w*\.? ?)?(\d{1,9})(?![\d)])", re.I)
_SUPPLEMENT = regex(r"sup|meeting|conference|abstract|\bs\d|^\d\)")
_ABSTRACT_PAGE = regex(r"[as]\d+\b|\d+[as]\b", re.I)


class Profile:
    def __init__(self, citation: Citation) -> None:
        self.citation = citation
        self.preprint = citation.preprint
        title = (citation.notice and subject_of(citation.title)) or citation.title
        self.words = folded_words(title[:_MOST_TITLE_CHARACTERS])
        self.title = "".join(self.words)
        self.distinctive = len(self.title) >= _DISTINCTIVE_LETTERS
        volume = _VOLUME.match(citation.volume)
        self.volume = int(volume[1]) if volume else None
        self.pages = [int(number) for number in _NUMBER.findall(citation.pages)[:2]]
        self.identifiers = identifier_keys(citation)
        # Users' files mistype identifiers, so each of their records can also be named alone.
        nameless = citation.origin == "file" or not self.identifiers
        own = [identifier_key("ref", digest(citation.record))] if nameless else []
        self.names = own + self.identifiers
        """What a maintainer may call it, the most exact first."""

    @cached_property
    def rank(self) -> tuple[bool, bool, int, int, str]:
        """Lower is better: the journal's version, from the best origin, with the most known."""
        about = self.citation
        known = (about.pmid, about.doi, about.authors, about.year, about.volume, about.pages)
        missing = sum(not value for value in known)
        origin = _ORIGINS.index(about.origin)
        return about.origin == "curated", self.preprint, origin, missing, about.record

    @cached_property
    def plain_words(self) -> list[str]:
        """The title's words, with numerals as digits."""
        return [_NUMERALS.get(word, word) for word in self.words]

    @cached_property
    def digits(self) -> str:
        return "".join(_NUMBER.findall(" ".join(self.plain_words)))

    @cached_property
    def families(self) -> list[str]:
        people = [name for name in self.citation.authors[:_MOST_AUTHORS] if not is_group(name)]
        return [family for family in map(family_key, people) if family]

    @cached_property
    def name_words(self) -> frozenset[str]:
        """Given names too, since exports disagree on where the family name starts."""
        return frozenset(folded_words(" ".join(self.citation.authors[:_MOST_AUTHORS])))

    @cached_property
    def issue(self) -> int | None:
        number = _NUMBER.match(self.citation.issue)
        return int(number[0]) if number else None

    @property
    def page_count(self) -> int:
        """Zero if unknown."""
        return max(self.pages[-1] - self.pages[0] + 1, 1) if self.pages else 0

    @cached_property
    def in_supplement(self) -> bool:
        about = self.citation
        place = f"{about.volume} {about.issue}".lower().strip()
        return bool(
            _SUPPLEMENT.search(place)
            or _ABSTRACT_PAGE.match(about.pages)
            or "conference" in about.journal.lower()
        )

    @property
    def meeting_abstract(self) -> bool:
        """Such items share pages and DOIs with their neighbours, and titles with full papers."""
        return self.in_supplement and self.page_count <= 2

    def targets(self, kinds: Iterable[str]) -> list[str]:
        """The identifier keys that its relations of these kinds point to."""
        relations = [each for each in self.citation.relations if each.kind in kinds]
        return [key for relation in relations for key in identifier_keys(relation)]

    @cached_property
    def match_keys(self) -> list[str]:
        keys = [*self.names, *self.targets(_KEYED_RELATIONS), *self._descriptive_keys()]
        return list(dict.fromkeys(keys))

    def _descriptive_keys(self) -> list[str]:
        if not self.title:
            return []
        start, end = self.title[:_KEY_LETTERS], self.title[-_KEY_LETTERS:]
        authors = self.citation.authors
        first = family_key(authors[0]) if authors else ""
        keys = [f"t:{digest(self.title)[:12]}"] if self.distinctive else []
        if self.volume and not authors:
            keys.append(f"v:{self.volume}:{self.citation.year}:{start}")
        if first:
            keys += [f"s:{first}:{start}", f"e:{first}:{end}"]
        if len(authors) > 1:
            # A preprint's title often changes, and its leading authors seldom do.
            initial = authors[0].partition(", ")[2][:1].lower()
            keys.append(f"a:{first}:{initial}:{family_key(authors[1])}")
        if self.pages:
            place = f"{self.volume or self.citation.year}:{self.pages[0]}"
            keys += [f"p:{place}:{first}", f"q:{place}:{start}"]
        return keys


def identifier_keys(item: Citation | Relation) -> list[str]:
    keys = [identifier_key("pmid", item.pmid)] if item.pmid else []
    if isinstance(item, Citation) and item.pmcid:
        keys.append(identifier_key("pmcid", item.pmcid))
    if item.doi:
        keys.append(identifier_key("doi", item.doi))
    return keys


def profiles_of(citations: Iterable[Citation]) -> tuple[list[Profile], list[Profile]]:
    """The papers and the notices, each record once, in an order that arrival does not affect."""
    by_record: dict[str, Citation] = {}
    for citation in citations:
        rival = by_record.setdefault(citation.record, citation)
        if rival is not citation:
            by_record[citation.record] = max(rival, citation, key=_fullness)
    profiles = [Profile(by_record[record]) for record in sorted(by_record)]
    papers = [profile for profile in profiles if not profile.citation.notice]
    of_preprints = {key for paper in papers if paper.preprint for key in paper.identifiers}
    for paper in papers:
        if not paper.citation.journal and not of_preprints.isdisjoint(paper.identifiers):
            paper.preprint = True
    return papers, [profile for profile in profiles if profile.citation.notice]


def _fullness(citation: Citation) -> tuple[bool, int, bytes]:
    stored = citation.canonical()
    return citation.retracted, len(stored), stored
