"""The parts of a written date. Month names are English, whatever the locale."""

from evidence_atlas.base.patterns import regex

MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
)  # fmt: skip
SHORT_MONTHS = tuple(name[:3] for name in MONTHS)

YEAR = regex(r"(?<!\d)(?:1[6-9]|20)\d\d(?!\d)")
