"""What a sentence takes for granted from the rest of its paper: arms, abbreviations, design."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from evidence_atlas.base.patterns import holds_any, regex
from evidence_atlas.base.phrases import word_set, words
from evidence_atlas.domain.readings import OBSERVATIONAL, Design
from evidence_atlas.reading.abbreviations import BRACKETED_SHORT_FORM, abbreviations_in
from evidence_atlas.reading.findings.lexicon import CONTROL_ABBREVIATIONS, CONTROLS, TAGS
from evidence_atlas.reading.sentences import Sentence
from evidence_atlas.reading.statistics import Spread, stated_spread

_GROUP = regex(r" (?:[gG]roup|arm|condition)s?\b(?: ([A-Z][A-Z\d]{0,3})\b)?")
_AFTER_THAN = regex(r"(?:than|compared (?:with|to)|versus|vs\.?) (?:in |with )?([A-Z][A-Z+-]+)\b")
_TESTED = regex(
    r"(?:effects?|efficacy|impact|influence) of (?:[\w-]+ ){0,2}?([\w-]+) "
    r"(?:on|in|supplement|ingestion|intake|for)"
    r"|\b([\w-]++(?: [a-ek]\d{0,2})?) (?:supplement|ingestion)"
)
_TESTED_HINTS = ("effect", "efficacy", "impact", "influence", "supplement", "ingestion")
_EFFECT_ON = regex(r"(?:effects?|impact|influence) of .{1,150}? on (.+?)(?: in | among |:|$)")
_OUTCOMES_FOLLOW = regex(r"\b(?:measured|assessed|evaluated|tests?|testing|performed|on)\b")
_TRIAL = word_set(
    "randomiz randomis randomly placebo crossover cross-over controlled_trial controlled_study"
    " controlled_clinical -blind assigned allocated counterbalanced rcts"
)
_OBSERVATIONAL = word_set(
    "cohort cross-sectional case-control observational retrospective survey healthy_controls"
)
_PRIMARY = regex(
    r"(?:primary|main) (?:\w+ )?(?:outcome|end[ -]?point)s?(?: measures?| variables?)?"
    r"(?: of (?:the|this) (?:study|trial))?(?: was| were| included|:|,) (?:the |an? )?"
)
_NOT_AN_ARM = word_set(
    "age study same different first second third last former latter whole entire total muscle"
    " respective separate equal parallel five six high low active randomized randomised single"
    " health medical clinical chronic covid post-covid covid-19 daily oral acute dietary"
)
_INITIALS = {"C": "control group", "P": "placebo"}


@dataclass(frozen=True)
class Context:
    arms: Mapping[str, str] = field(default_factory=dict)
    """Lower-cased words that name an arm: "A" for a treatment, "C" for a control."""
    abbreviations: Mapping[str, str] = field(default_factory=dict)
    primary_outcome: str = ""
    title_outcome: str = ""
    """The Y of "Effects of X on Y"."""
    is_controlled: bool = False
    is_observational: bool = False
    spread: Spread = "unstated"

    def expanded(self, outcome: str) -> str:
        """Turns "serum CRP" into "serum C-reactive protein (CRP)"."""
        parts = outcome.split(" ")
        short = [part for part in parts if part in self.abbreviations]
        if not short:
            return outcome
        spelled = " ".join(self.abbreviations.get(part, part) for part in parts)
        return f"{spelled} ({' '.join(short)})"

    def is_primary(self, outcome: str) -> bool:
        if not self.primary_outcome:
            return False
        named = {word for word in words(outcome) if word not in TAGS}
        return 2 * len(named.intersection(words(self.primary_outcome))) > len(named)


def context_of(sentences: Sequence[Sentence], design: Design | None) -> Context:
    """Without a `design`, the words decide whether the study is a trial or observational."""
    summary = [sentence for sentence in sentences if sentence.part != "body"]
    text = " ".join(sentence.text for sentence in summary)
    lower = " ".join(sentence.lower for sentence in summary if sentence.role != "background")
    abbreviations = abbreviations_in(text)
    is_observational = design in OBSERVATIONAL
    is_controlled = design in ("rct", "animal") or (
        not is_observational and holds_any(lower, _TRIAL)
    )
    if design in (None, "other", "systematic_review") and not is_controlled:
        is_observational = holds_any(lower, _OBSERVATIONAL)
    return Context(
        arms=_arms(summary, text, abbreviations),
        abbreviations=abbreviations,
        primary_outcome=_primary_outcome(summary) if "primary" in lower or "main " in lower else "",
        title_outcome=_title_outcome(summary),
        is_controlled=is_controlled,
        is_observational=is_observational,
        spread=stated_spread(text) if "±" in text or "+/-" in text else "unstated",
    )


def _arms(summary: list[Sentence], text: str, abbreviations: dict[str, str]) -> dict[str, str]:
    parts = (part for name in _arm_names(summary, text) for part in name.lower().split())
    arms = {part: "A" for part in parts if part not in _NOT_AN_ARM and not part.isdigit()}
    for short, long in abbreviations.items():
        key, spelled = short.lower(), long.lower().removesuffix(" group")
        if spelled in CONTROLS or (key in arms and CONTROLS.intersection(words(long))):
            arms[key] = "C"
        elif spelled in arms or long.endswith(" group"):
            arms[key] = "A"
        elif key in arms and " " not in spelled:
            arms[spelled] = "A"
    return arms | {name: "C" for name in arms if _is_control(name, abbreviations, text)}


def _arm_names(summary: list[Sentence], text: str) -> Iterator[str]:
    yield from _AFTER_THAN.findall(text)
    for group in _GROUP.finditer(text):
        word_before = text[max(group.start() - 40, 0) : group.start()].rpartition(" ")[2]
        yield group[1] or (word_before[1:].rstrip(")") if word_before[:1] == "(" else word_before)
    for sentence in summary:
        if sentence.role == "title" and holds_any(sentence.lower, _TESTED_HINTS):
            yield from (effect_of or taken for effect_of, taken in _TESTED.findall(sentence.lower))
        elif sentence.role in ("aim", "methods") and "placebo" in sentence.lower:
            allocation = _OUTCOMES_FOLLOW.split(sentence.text, maxsplit=1)[0]
            if "placebo" in allocation:
                yield from BRACKETED_SHORT_FORM.findall(
                    allocation, 0, allocation.rfind("placebo") + 70
                )


def _is_control(name: str, abbreviations: dict[str, str], text: str) -> bool:
    """A usual name for a control stays one, unless the paper defines it as something else."""
    short = name.upper()
    is_usual = short in CONTROL_ABBREVIATIONS or (short in _INITIALS and _INITIALS[short] in text)
    return name in CONTROLS or (is_usual and short not in abbreviations)


def _title_outcome(summary: list[Sentence]) -> str:
    title = summary[0] if summary and summary[0].part == "title" else None
    match = _EFFECT_ON.search(title.lower) if title else None
    return title.text[match.start(1) : match.end(1)] if title and match else ""


def _primary_outcome(summary: list[Sentence]) -> str:
    for sentence in summary:
        if sentence.role in ("aim", "methods") and (match := _PRIMARY.search(sentence.lower)):
            definition = re.split(
                r";|,? (?:and |while )?(?:the )?secondary", sentence.text[match.end() :]
            )[0]
            return definition.rstrip(". ")
    return ""
