"""Lists of verbs, written in their base form."""


def verbs(text: str) -> frozenset[str]:
    """Regular verbs in all their forms."""
    return frozenset(
        form
        for verb in text.split()
        for stem in [verb.removesuffix("e")]
        for form in (
            verb,
            f"{verb}es" if verb[-1] == "h" else f"{verb}s",
            f"{stem}ed",
            f"{stem}ing",
        )
    )
