"""A paper described in words: its journal, its authors, its year and its title."""

import re

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import word_set

_WORD = r"[A-Z][\w&'’-]*"
_FIRST_WORD = rf"(?:npj |e(?=[A-Z])|(?:med|bio)(?=Rxiv))?{_WORD}"
_JOURNAL = rf"{_FIRST_WORD}(?::? (?:(?:of|the|and|&|in|for) ){{0,2}}{_WORD}){{0,8}}"
_FAMOUS = rf"(?:Lancet|BMJ|JAMA|NEJM|Nature|PLOS|PLoS|BMC|Science)\b(?: {_WORD}){{0,3}}"
_PRINTED = r"(?:[Pp]ublish(?:ed|ing)|[Ww]riting|[Rr]eport(?:ed|ing)?|appear(?:s|ed|ing)|posted)"
_PAPER = r"(?:[Ss]tudy|paper|trial|[Rr]esearch|analysis|review|findings)"
_NAMES_JOURNAL = regex(
    rf"\bjournal,? (?!of\b)['‘“\"]?({_JOURNAL})"
    rf"|\b(?:issue|edition) of (?:[Tt]he )?({_JOURNAL})"
    rf"|\b{_PRINTED}(?: (?:online|early|earlier|this|last|on|in|[\w.]+day|week|month|year"
    rf"|[A-Z][a-z.]+ \d+,?|\d+,?)){{0,5}} (?:in|by|on) (?:[Tt]he )?({_JOURNAL})"
    rf"|\b((?:[A-Z]\w+ ){{0,3}}Journal of (?:the )?{_JOURNAL})"
    rf"|\b{_PAPER} in (?:[Tt]he )?({_FAMOUS})|\b({_FAMOUS}) {_PAPER}"
)
_CALENDAR = word_set("""
    january february march april may june july august september october november december jan feb
    aug sept oct nov dec monday tuesday wednesday thursday friday saturday sunday""")
_DAY_OR_MONTH = rf"(?i:{'|'.join(sorted(_CALENDAR))})\b"
_TRAILING_DATE = regex(rf" (?:in |for )?{_DAY_OR_MONTH}.*")
_DATE_AFTER_IN = regex(rf" (?:in|on) {_DAY_OR_MONTH}[\d ,.]{{0,10}}(?= in )")

_TITLES = r"(?:(?:Dr|Prof|Professor|Sir|Dame|Mr|Mrs|Ms)\.? )"
_PART = r"[A-ZÀ-Þ][^\W\d_][\w'’-]*"
NAME = rf"{_TITLES}{{0,3}}(?:{_PART} (?:[A-Z]\.? |van |von |de |der ){{0,2}}){{0,2}}{_PART}"
_AUTHOR = (
    r"(?:(?:co-?)?authors?|(?:study|research|team) leader"
    r"|(?:lead|senior|principal|chief) (?:researcher|investigator|scientist))"
)
_LED_BY = rf"(?:[Ll]ed|headed|conducted|{_PAPER}) by(?: [a-z]+){{0,2}}"
_NAMES_AUTHOR = regex(
    rf"\b(?:(?i:{_AUTHOR})(?: of the \w+)?,?|{_LED_BY}) ({NAME})"
    rf"|\b({NAME}),? (?:et al|and (?:his |her |their )?(?:colleagues|team|co-?authors))"
    rf"|\b({NAME})(?:,| of| from| at)[^.“”\"]{{0,120}}?"
    rf"\b(?:{_AUTHOR}(?! of (?:an|the book))|who (?:co-)?(?:led|ran|conducted|headed))\b"
)
_NOT_A_PERSON = word_set("""
    university college institute hospital school center centre medicine health research sciences
    department foundation council clinic journal the this study professor dr""")
_YEAR = r"((?:19|20)\d\d)\b"
_DATES_PAPER = regex(
    rf"\b{_YEAR} (?:[\w-]+ ){{0,3}}(?:{_PAPER}|issue|meta-analysis)"
    rf"|\b{_PRINTED}\b[^;]{{0,90}}?\b{_YEAR}|et al\.?,? \(?{_YEAR}|{_PAPER} (?:from|in) {_YEAR}"
    rf"|^In (?:\w+ )?{_YEAR}"
)
_QUOTED_TITLE = regex(
    r"\b(?:study|paper|article|titled|entitled)[,:]? [‘“\"']([A-Z][^“”\"]{25,300})[’”\"']"
)


def journal_in(sentence: str) -> str:
    undated = _DATE_AFTER_IN.sub("", sentence)
    for found in _NAMES_JOURNAL.finditer(undated):
        name = _TRAILING_DATE.sub("", " " + next(filter(None, found.groups()))).strip()
        if name and not _is_institution(name):
            return name.removeprefix("The ").removesuffix("’").removesuffix("'")
    return ""


def authors_in(sentence: str) -> list[str]:
    """The family names of those whom the sentence calls a study's authors."""
    names = (next(filter(None, found.groups())) for found in _NAMES_AUTHOR.finditer(sentence))
    return [family for name in names if (family := family_name(name))]


def family_name(name: str) -> str | None:
    last = name.split()[-1].removesuffix("’s").removesuffix("'s")
    return None if last.lower() in _NOT_A_PERSON or _is_institution(name) else last


def year_in(sentence: str) -> int | None:
    """The year that the sentence gives to a paper, as opposed to any other."""
    found = _DATES_PAPER.search(sentence)
    return int(next(filter(None, found.groups()))) if found else None


def title_in(sentence: str) -> str:
    found = _QUOTED_TITLE.search(sentence)
    return found[1] if found else ""


def _is_institution(name: str) -> bool:
    return "Journal" not in name and bool(re.search(r"Universit|Institute|College|Hospital", name))
