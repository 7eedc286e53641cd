"""How alike two records are, field by field. None means that one of them does not say."""

from enum import IntEnum
from typing import TypeVar

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA, Levenshtein

from evidence_atlas.base.patterns import regex
from evidence_atlas.literature.dedupe.profiles import Profile
from evidence_atlas.literature.normalise.folding import FILLER_WORDS, stems
from evidence_atlas.literature.normalise.journals import same_journal

Value = TypeVar("Value")

_PART = regex(r"\b(?:part|study|experiment|phase|type|chapter) (\d+|[a-c]\b)")
_MOST_ISSUES = 53
_DIGITS = regex(r"\d+")


class Titles(IntEnum):
    UNRELATED = 0
    ALIKE = 1
    """Many words in common: a rewording, or a sister paper."""
    EXTENDED = 2
    """One is the other with a subtitle or a heading added."""
    SAME = 3
    """Apart from spelling."""


def equal(first: Value | None, second: Value | None) -> bool | None:
    return first == second if first and second else None


def titles(a: Profile, b: Profile) -> Titles | None:
    if not (a.title and b.title):
        return None
    if same_title(a, b):
        return Titles.SAME
    shorter, longer = sorted((a.title, b.title), key=len)
    if len(shorter) >= 15 and len(longer) - len(shorter) > 3 and _at_an_end(shorter, longer):
        return Titles.EXTENDED
    alike = title_ratio(a, b) >= 0.7 or shared_wording(a, b) >= 0.5
    return Titles.ALIKE if alike else Titles.UNRELATED


def same_title(a: Profile, b: Profile) -> bool:
    return a.title == b.title or (
        a.digits == b.digits and title_ratio(a, b) >= 0.85 and _differ_only_in_spelling(a, b)
    )


def title_ratio(a: Profile, b: Profile) -> float:
    return fuzz.ratio(a.title, b.title) / 100


def shared_wording(a: Profile, b: Profile) -> float:
    """Dice's coefficient of the titles' word stems."""
    one, other = stems(a.words), stems(b.words)
    return 2 * len(one & other) / (len(one) + len(other) or 1)


def reworded(a: Profile, b: Profile) -> bool:
    """Whether one title adds to the other and drops at most a word.

    Sister papers of one trial share most of a title too, but each has words of its own.
    """
    fewer, more = sorted((stems(a.words), stems(b.words)), key=len)
    if fewer <= more:
        return len(fewer) >= 6 or shared_wording(a, b) >= 0.8
    return len(fewer - more) == 1 and shared_wording(a, b) >= 0.78 and not swap_a_word(a, b)


def swap_a_word(a: Profile, b: Profile) -> bool:
    """Whether the titles are one frame with a different word or two in it, as sisters' are."""
    edits = [edit for edit in Levenshtein.opcodes(a.words, b.words) if edit.tag != "equal"]
    if len(edits) != 1 or edits[0].tag != "replace":
        return False
    one = a.words[edits[0].src_start : edits[0].src_end]
    other = b.words[edits[0].dest_start : edits[0].dest_end]
    return not stems(one) & stems(other) and bool(stems(one) and stems(other))


def different_parts(a: Profile, b: Profile) -> bool:
    """As with Part I and Part II, or type 1 and type 2."""
    one, other = (_PART.findall(" ".join(profile.plain_words)) for profile in (a, b))
    return bool(one and other) and one[0] not in other


def author_overlap(a: Profile, b: Profile) -> float | None:
    """The share of the shorter author list that is also in the longer."""
    if not (a.families and b.families):
        return None
    if a.families == b.families:
        return 1.0
    shorter, longer = sorted((a, b), key=lambda profile: (len(profile.families), profile.families))
    return sum(_among(family, longer) for family in shorter.families) / len(shorter.families)


def authors(a: Profile, b: Profile) -> bool | None:
    overlap = author_overlap(a, b)
    if overlap is None:
        return True if equal(a.name_words, b.name_words) else None
    return overlap > 0.6 or (overlap >= 0.3 and same_first_author(a, b))


def same_first_author(a: Profile, b: Profile) -> bool:
    return bool(a.families and b.families) and _same_name(a.families[0], b.families[0])


def journals(a: Profile, b: Profile) -> bool | None:
    first, second = a.citation.journal, b.citation.journal
    return same_journal(first, second) if first and second else None


def volumes(a: Profile, b: Profile) -> bool | None:
    for one, other in ((a, b), (b, a)):
        # Embase can leave the 3 of "30 (Suppl. 3)" in place of the volume.
        stray = not one.citation.issue and other.in_supplement and one.volume != other.volume
        if stray and str(one.volume) in _DIGITS.findall(other.citation.issue):
            return None
    return equal(a.volume, b.volume)


def issues(a: Profile, b: Profile) -> bool | None:
    if not (a.issue and b.issue):
        return None
    # Embase puts an online article's number where its issue should be.
    article_number = (a.issue > _MOST_ISSUES) != (b.issue > _MOST_ISSUES)
    return None if article_number else a.issue == b.issue


def first_pages(a: Profile, b: Profile) -> bool | None:
    if not (a.pages and b.pages):
        return None
    if a.pages[0] == b.pages[0]:
        return True
    # An online journal's article is "e1234" in one database and "1-9" in another, and any
    # paper may be "1-9" until it is given a volume.
    numbered, counted = sorted((a, b), key=lambda profile: -profile.pages[0])
    from_one = counted.pages[0] == 1 and counted.page_count > 1
    renumbered = from_one and (numbered.page_count == 1 or counted.volume is None)
    return None if renumbered and not numbered.meeting_abstract else False


def year_gap(a: Profile, b: Profile) -> int | None:
    first, second = a.citation.year, b.citation.year
    return abs(first - second) if first and second else None


def _at_an_end(shorter: str, longer: str) -> bool:
    ends = longer[: len(shorter)], longer[-len(shorter) :]
    return any(fuzz.ratio(shorter, end) >= 96 for end in ends)


def _differ_only_in_spelling(a: Profile, b: Profile) -> bool:
    """True of haemolytic for hemolytic; not of women for men, or vitamin E for vitamin D."""
    one, other = a.plain_words, b.plain_words
    only_one, only_other = _lacking(one, other), _lacking(other, one)
    left, right = "".join(only_one), "".join(only_other)
    if left == right:
        return True
    if min(len(left), len(right)) < 4:
        return False
    long_words = sum(len(word) >= 4 for word in min(only_one, only_other, key=len))
    return OSA.distance(left, right) <= long_words


def _lacking(title_words: list[str], others: list[str]) -> list[str]:
    known = FILLER_WORDS.union(others)
    return [word for word in title_words if word not in known]


def _among(family: str, profile: Profile) -> bool:
    return family in profile.name_words or any(_same_name(family, f) for f in profile.families)


def _same_name(first: str, second: str) -> bool:
    """Allows for a dropped or respelt accent, though not in short names such as Wang and Yang."""
    return first == second or (
        max(len(first), len(second)) > 5 and OSA.distance(first, second, score_cutoff=1) <= 1
    )
