"""Titles without the notes that databases add to them."""

import html
import re

from evidence_atlas.base.patterns import regex

_LANGUAGES = (
    "chinese|czech|danish|dutch|english|finnish|french|german|greek|hebrew|hungarian|italian|"
    "japanese|korean|norwegian|persian|polish|portuguese|romanian|russian|serbian|croatian|"
    "slovak|slovene|spanish|swedish|turkish|ukrainian|bulgarian|arabic"
)
_LABELS = (
    r"review|\d+ refs?|abstract|letter|editorial|comment|see comments?|corrected|retracted|"
    r"references|in process citation|author'?s'? transl|conference abstract|with consumer summary"
)
_MARKUP = regex(r"</?(?:i|b|u|em|strong|sub|sup|inf|scp?|italic|bold)>", re.I)
_DATABASE_NOTE = regex(
    rf"\[(?:(?:article )?in )?(?:{_LANGUAGES}|{_LABELS})(?:, ?(?:{_LANGUAGES}))*\]"
    r"|\(author'?s'? transl\)|\((?:provisional|structured) abstract\)",
    re.I,
)
# These cite another item, with brackets of their own, and run to the end of the title.
_CROSS_REFERENCE = regex(
    r"[\[(](?:published )?(?:errat(?:um|a) (?:appears?|in)|correction appears|retraction in|"
    r"retracted (?:article|in)|reprint (?:in|of)|republished (?:in|from)|"
    r"vol\.? \d+, pg )",
    re.I,
)
_STATUS = regex(r"(?:retracted(?: article)?|withdrawn) ?: *", re.I)


def clean_title(title: str) -> str:
    if "&" in title:
        title = html.unescape(title)
    if "<" in title:
        title = _MARKUP.sub("", title)
    if "[" in title or "(" in title:
        title = _DATABASE_NOTE.sub("", _CROSS_REFERENCE.split(title, 1)[0]) or title
    title = " ".join(title.split()).rstrip(". ")
    if status := _STATUS.match(title):
        title = title[status.end() :]
    return _without_translation_brackets(title)


def _without_translation_brackets(title: str) -> str:
    inner = title[1:-1]
    wrapped = title[:1] == "[" and title[-1:] == "]" and "]" not in inner.partition("[")[0]
    return inner.rstrip(". ") if wrapped else title
