"""The forms of English verbs."""

from evidence_atlas.base.phrases import word_set

_DOUBLING = word_set("stop spur drop trim stem cut put control deter zap rob propel underpin")


def inflections(verb: str) -> tuple[str, str, str]:
    """A regular verb's -s, -ed and -ing forms."""
    if verb.endswith("y") and verb[-2] not in "aeiou":
        return verb[:-1] + "ies", verb[:-1] + "ied", verb + "ing"
    root = verb + verb[-1] if verb in _DOUBLING else verb.removesuffix("e")
    plural = verb + ("es" if verb.endswith(("s", "sh", "ch", "x")) else "s")
    return plural, root + "ed", root + "ing"


def verbs(text: str) -> frozenset[str]:
    """Regular verbs, written in their base form, in all their forms."""
    return frozenset(form for verb in text.split() for form in (verb, *inflections(verb)))
