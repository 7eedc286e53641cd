"""Who was studied, in the paper's words."""

import re

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Fact
from evidence_atlas.reading.cues import Cues, fact
from evidence_atlas.reading.sentences import Sentence
from evidence_atlas.reading.setup.counts import ANIMALS, MODIFIER, PEOPLE, Count, counted_in
from evidence_atlas.reading.setup.phrases import tidy, without_brackets
from evidence_atlas.reading.setup.size import Size

_LONGEST = 12
_COMPLEMENT = regex(
    r" (?:with|without|diagnosed with|suffering from|affected by|living with|undergoing"
    r"|infected with"
    r"|hospitali[sz]ed (?:with|for)|recovering from|at (?:high |increased )?risk (?:of|for)) "
)
_COMPLEMENT_END = regex(
    r"[,;:?]|\.(?: |$)| [–—-] |—|$| (?:were|was|who|that|which|aged?|from|at|to|in|on|by|for|as"
    r"|after"
    r"|during|using|is|are|have|has|had|will|can|may|than|into|between|before|versus|vs|but|under"
    r"|over|within|through|across|according|based|while|when|with|without|following|and \d+|via"
    r"|also|regarding|about|and \w+ed|underwent|took"
    r"|and (?:healthy|matched|age|controls|to|its|their|in|the|a)|randomly|either"
    r"|(?:receiv|participat|complet|enroll|recruit|treat|randomi[sz]|assign|compar|admitt|present"
    r"|attend|undergo|perform|follow|includ|consum|ingest|enter|referr|schedul|volunteer|meet|tak"
    r"|liv|allocat|report|provid|us|divid)(?:ed|ing))\b"
)
_NOT_A_CONDITION = regex(
    r"\b(?:mean|median|average|age|ages|data|experience|history|least|an?|and|or)\b$|\bage\b"
    r"|\bdata\b|\d{3}|[<>≥≤±%]"
    r"|\d$(?<!19)"
)
_INTRODUCED = regex(
    rf"(?:\b(?:in|among|for|of|on) |^)(?P<phrase>(?:{MODIFIER} (?:and (?={MODIFIER} ))?){{0,4}}?"
    rf"(?:{PEOPLE}|{ANIMALS}))\b(?![-'’])"
)
_BEFORE_BRACKET = regex(
    rf"(?:\b(?:in|among|of|from|and) |^)(?P<phrase>(?:{MODIFIER} ){{0,4}}?{PEOPLE})"
    r"(?: with [^()]{1,60})? \($"
)
_RECRUITMENT_WORDS = regex(
    r"\b(?:consecutive(?:ly)?|eligible|evaluable|assessable|randomi[sz]ed|enrolled|recruited"
    r"|included"
    r"|consenting|unselected|unique|total|such|these|study|participating|remaining"
    r"|additional)\b,? ",
    re.I,
)
_VERB = regex(
    r"\b(?:an?|is|are|be|not|\w+ing(?<!aging)(?<!dwelling)(?<!living)(?<!lactating)(?<!ageing))\b"
)
_BOTH_SEXES = regex(r"(?:(?:wo)?men|(?:fe)?males|boys|girls| and )+")
_SAYS_NOTHING = frozenset({
    "patients", "participants", "subjects", "individuals", "people", "persons", "cases", "pts",
    "volunteers", "respondents", "controls", "users", "animals",
})  # fmt: skip


def population_of(cues: Cues, size: Size | None, has_controls: bool = False) -> Fact[str] | None:
    """A phrase that stays true after the sample size, so several groups are all named."""
    counted = _counted(size) if size else None
    # The size may take in controls, whom a title leaves out.
    if size and has_controls:
        return counted
    if counted and " with" in counted.value:
        return counted
    described = _described(cues)
    if counted and described:
        is_fuller = " with" in described.value or described.value.endswith(counted.value)
        names_groups = " and " in counted.value and not _BOTH_SEXES.fullmatch(counted.value)
        return described if is_fuller and not names_groups else counted
    return counted or described


def _phrase_in(sentence: Sentence) -> str | None:
    """The people that a title or an aim speaks of."""
    for match in _INTRODUCED.finditer(sentence.lower):
        start, end = match.span("phrase")
        phrase = _with_complement(sentence, start, end)
        if phrase and phrase not in _SAYS_NOTHING and not _VERB.search(match["phrase"]):
            return phrase
    return None


def _described(cues: Cues) -> Fact[str] | None:
    for sentence in cues.own_sentences:
        names_subjects = cues.holds(sentence, "people", "taking_part", "species")
        if (
            sentence.role in ("title", "aim")
            and names_subjects
            and (phrase := _phrase_in(sentence))
        ):
            return fact(phrase, sentence)
    return None


def _counted(size: Size) -> Fact[str] | None:
    sentence, counts = size.sentence, size.counts
    if len(counts) == 1 and _counted_phrase(sentence, counts[0]) in _SAYS_NOTHING:
        # "201 subjects: 173 patients with asthma and 28 controls".
        parts = tuple(
            count for count in counted_in(sentence.lower) if count.start > counts[0].start
        )
        counts = parts if sum(part.value for part in parts) == size.value else counts
    phrases = [_counted_phrase(sentence, count) for count in counts]
    named = list(dict.fromkeys(phrase for phrase in phrases if phrase))
    if None in phrases or len(named) not in (1, 2) or _SAYS_NOTHING.issuperset(named):
        return None
    return fact(" and ".join(named), sentence)


def _counted_phrase(sentence: Sentence, count: Count) -> str | None:
    if count.phrase:
        return _with_complement(sentence, *count.phrase)
    named = _BEFORE_BRACKET.search(sentence.lower, max(0, count.start - 120), count.start)
    if not named or _VERB.search(named["phrase"]):
        return None
    return _with_complement(sentence, *named.span("phrase"))


def _with_complement(sentence: Sentence, start: int, end: int) -> str | None:
    head = sentence.text[start:end]
    rest = without_brackets(sentence.text[end : end + 250])
    phrase = None
    if opening := _COMPLEMENT.match(rest.lower()):
        stop = _COMPLEMENT_END.search(rest.lower(), opening.end())
        condition = rest[opening.end() : stop.start() if stop else None]
        in_a_list = stop and stop[0] == "," and len(condition.split()) == 1 and condition.islower()
        if condition and not in_a_list and not _NOT_A_CONDITION.search(condition.lower()):
            phrase = tidy(f"{head}{opening[0]}{condition}", sentence, _LONGEST)
    phrase = phrase or tidy(head, sentence, _LONGEST)
    return _RECRUITMENT_WORDS.sub("", phrase) if phrase else None
