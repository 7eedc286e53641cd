"""A sentence as lower-case words and the marks that end its clauses."""

from functools import lru_cache

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import word_set

_SPELT_OUT = {
    "’": "'", "\u00ad": "-", "can't": "can not", "cannot": "can not", "won't": "will not",
    "n't": " not", "'s ": " ", "'d ": " would ", "%": " percent ", "per cent": "percent",
    "well-being": "wellbeing", "ground-breaking": "landmark", "-induced": " related",
    "up-regulat": "upregulat", "down-regulat": "downregulat",
    " up regulat": " upregulat", " down regulat": " downregulat",
    " - ": " , ", "--": " , ", "—": " , ", " – ": " , ",
}  # fmt: skip
_TOKEN = regex(r"\d+(?:[.,·]\d+)+|[^\W_]+|[,;:()?]")


MARKS = word_set(", ; : ( ) ?")
DETERMINERS = word_set(
    "a an the this these those their its his her our your my any some no each every such another"
)
PREPOSITIONS = word_set("""
    of in on at for with without from by to into among amongst between during after before over
    under across through throughout within against than as about per via despite since towards
    toward upon following including versus vs""")
BE = word_set("is are was were be been being am")
HAVE = word_set("has have had having")
DO = word_set("do does did")
MODALS = word_set("can could may might will would should must shall")
AUXILIARIES = BE | HAVE | DO | MODALS
NEGATIONS = word_set("no not never neither nor none nothing")


@lru_cache(maxsize=512)
def tokens_of(text: str) -> tuple[str, ...]:
    lowered = text.lower()
    for short, full in _SPELT_OUT.items():
        lowered = lowered.replace(short, full)
    return tuple(_TOKEN.findall(lowered))
