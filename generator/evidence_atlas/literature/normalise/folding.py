"""Text reduced to what survives a trip through a bibliographic database."""

import unicodedata

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import words

_SPELT_OUT = {
    "α": "alpha", "β": "beta", "γ": "gamma", "δ": "delta", "ε": "epsilon", "κ": "kappa",
    "λ": "lambda", "μ": "mu", "ω": "omega", "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o",
    "ł": "l", "đ": "d", "ð": "d", "ı": "i", "®": " ", "™": " ",
}  # fmt: skip
_SPECIAL = regex(f"[{''.join(_SPELT_OUT)}]")
_ACCENT = regex(r"[\u0300-\u036f]")
_STEM_LETTERS = 6

FILLER_WORDS = frozenset(
    {"a", "an", "the", "of", "and", "in", "on", "for", "with", "to", "by", "at", "from", "as"}
)


def folded_words(text: str) -> list[str]:
    """Lower-case words without accents, with Greek letters spelt out."""
    if not text.isascii():
        spelt = _SPECIAL.sub(lambda letter: _SPELT_OUT[letter[0]], text.lower())
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", spelt))
    return words(text)


def stems(title_words: list[str]) -> set[str]:
    return {word[:_STEM_LETTERS].rstrip("s") for word in title_words if word not in FILLER_WORDS}
