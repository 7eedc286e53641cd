"""What was given, and what it was compared with."""

import re
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Fact
from evidence_atlas.reading.cues import Cues, fact
from evidence_atlas.reading.sentences import Sentence
from evidence_atlas.reading.setup.phrases import tidy, without_brackets

_LONGEST = 8
_EFFECT_OF = regex(
    r"\b(?:effects?|efficacy|effectiveness|impact|influence|safety|tolerability|benefits?|trial"
    r"|feasibility|comparison|use|pilot study|controlled study|blind study) of "
    r"(?!the effect|the effica)"
)
_NAME_END = regex(
    r"[:;?]|(?<!\b\w)\. |\.$|, (?:an?|but) | [–—-] |—|$"
    r"| (?:on|in|for|to|among|as|upon|during|after|before"
    r"|against|versus|vs|compared|at|is|are|was|were|when|and its|following|using|over|from|by"
    r"|with (?:or|and) without|within|prior|that|which|administered|given)\b"
)
_TITLE_VERB = regex(
    r" (?:does not|did not|do not|fails? to|has no|is|can|may|significantly|improves?|reduces?"
    r"|increases|decreases|enhances?|attenuates?|prevents?|lowers|alleviates?|ameliorates?|affects"
    r"|alters|augments|promotes|modulates|protects|inhibits|induces|restores|relieves|accelerates"
    r"|for|versus|vs|in the (?:treatment|prevention|management)"
    r"|to (?:prevent|treat|improve|reduce))\b"
)
_NOT_A_TREATMENT = regex(
    r"\b(?:study|trial|effects?|efficacy|safety|analysis|results|review|comparison|evaluation|role"
    r"|outcomes?|protocol|randomi[sz]ed|patients|participants|association|risk|factors|evidence"
    r"|responses?|levels?|predictors?|changes?|impact|does|is|what|how|we|it|this|these|groups?"
    r"|rationale|assessment|status|women|men|children|adults|either|receive|one of|no"
    r"|an? control$)\b"
)
_AMOUNT = (
    r"\d[\d.,]* ?(?:mg|g|µg|μg|mcg|iu|ml|mmol|grams?)\b"
    r"(?:[/·. ]{1,2}(?:kg|day|d|m2)\b(?:-1|⁻¹)?){0,2}"
)
_TRIMMED = regex(
    rf"^(?:(?:either|daily|the) )+|\b{_AMOUNT}(?: (?:of|per day|daily))* ?"
    r"|^(?:an? )?(?:\d+|one|two|three|four|six|eight|twelve)[- ](?:day|week|wk|month|year)s?"
    r"(?: of)? "
    r"| (?:once |twice |three times )?(?:daily|a day|per day)$| (?:group|arm)$"
    r"|^an? (?=.*(?:supplementation|ingestion|administration)$)|^(?:adding|using) "
    r"| (?:based|sustained|delivered|performed|combined|applied|added|(?:and|or|with) placebo)$",
    re.I,
)
_ALLOCATED_TO = regex(
    r"(?:randomi[sz]ed|assigned|allocated)(?: \w+ly)?(?: in a [\d:]+ ratio| [\d:]+)? to "
    r"(?:(?:receive|take|consume|ingest|undergo|treatment with) )?"
    r"|\b(?:received|ingested|consumed) "
)
_OR = regex(r",? (?:or|versus|vs\.?) (?:to )?(?:receive )?")
_VERSUS = regex(r" (?:versus|vs\.?|compared (?:with|to)) ")
_STANDARD_CONTROL = regex(
    r"\b(?:usual care|standard (?:of )?care|treatment as usual|wait(?:ing)?[- ]?list|routine care"
    r"|no (?:treatment|intervention|supplementation))\b"
)
_A_CONTROL = regex(
    rf"placebo|^(?:a )?control\b|\bcontrol$|\bsham\b| alone$|{_STANDARD_CONTROL.pattern}"
)
_SHAM = regex(r"\bsham(?: (?:stimulation|acupuncture|treatment|surgery|procedure|device))?")


class Arms(NamedTuple):
    intervention: Fact[str] | None = None
    comparator: Fact[str] | None = None


def arms_of(cues: Cues, is_trial: bool) -> Arms:
    """Outside a trial, only a stated "effect of" names a treatment, and nothing names a control."""
    titled = _first(_in_title(s, is_trial) for s in cues.sentences[:2] if s.part == "title")
    if not is_trial:
        return Arms(titled.intervention)
    control = titled.comparator or _control(cues)
    if titled.intervention and control:
        return Arms(titled.intervention, control)
    allocated = _first(map(_allocated, cues.own("random_assignment", "assigned")[:2]))
    aimed = (_effect_of(sentence) for sentence in cues.own_sentences if sentence.role == "aim")
    named = _first(chain([titled, allocated], aimed))
    comparator = named.comparator or control or _other_arm(named.intervention, allocated)
    return Arms(named.intervention, comparator)


def _first(candidates: Iterable[Arms]) -> Arms:
    return next(map(_treatment_first, (arms for arms in candidates if arms.intervention)), Arms())


def _treatment_first(arms: Arms) -> Arms:
    is_control = arms.intervention and _A_CONTROL.search(arms.intervention.value.lower())
    return Arms(arms.comparator, arms.intervention) if is_control else arms


def _in_title(title: Sentence, is_trial: bool) -> Arms:
    """Either the title's subject, as in "Zinc shortens colds", or what follows "effect of"."""
    verb = _TITLE_VERB.search(title.lower) if is_trial else None
    subject = title.text[: verb.start()] if verb else ""
    is_one_phrase = subject and _up_to_end(title, 0)[1] >= len(subject)
    if is_one_phrase and not _EFFECT_OF.search(subject.lower()) and (name := _name(title, subject)):
        return Arms(name, _rival(title, len(subject)))
    return _effect_of(title)


def _effect_of(sentence: Sentence) -> Arms:
    for opening in _EFFECT_OF.finditer(sentence.lower):
        text, end = _up_to_end(sentence, opening.end())
        if name := _name(sentence, text):
            return Arms(name, _rival(sentence, end))
    return Arms()


def _rival(sentence: Sentence, at: int) -> Fact[str] | None:
    versus = _VERSUS.match(sentence.lower, at)
    return _name(sentence, _up_to_end(sentence, versus.end())[0]) if versus else None


def _up_to_end(sentence: Sentence, start: int) -> tuple[str, int]:
    stop = _NAME_END.search(sentence.lower, start)
    end = stop.start() if stop else len(sentence.text)
    return sentence.text[start:end], end


def _allocated(sentence: Sentence) -> Arms:
    """ "Assigned to A or B". With three arms, or words between them, nothing is read."""
    text = without_brackets(sentence.text)
    bare = sentence._replace(text=text, lower=text.lower())
    opening = _ALLOCATED_TO.search(bare.lower)
    alternative = _OR.search(bare.lower, opening.end()) if opening else None
    if not opening or not alternative or "," in text[opening.end() : alternative.start()]:
        return Arms()
    first = _name(
        sentence, _up_to_end(bare, opening.end())[0][: alternative.start() - opening.end()]
    )
    second = _name(sentence, _up_to_end(bare, alternative.end())[0].partition(",")[0])
    return Arms(first, second)


def _other_arm(intervention: Fact[str] | None, allocated: Arms) -> Fact[str] | None:
    """Whichever allocated arm is not the treatment that the title names."""
    if not (intervention and allocated.intervention and allocated.comparator):
        return None
    tested = set(intervention.value.lower().split())
    rivals = [arm for arm in allocated if arm and tested.isdisjoint(arm.value.lower().split())]
    # An abbreviation may stand for the very treatment that the title spells out.
    return rivals[0] if len(rivals) == 1 and not re.search("[A-Z]{2}", rivals[0].value) else None


def _control(cues: Cues) -> Fact[str] | None:
    for sentence in cues.own("placebo"):
        if "placebo" in sentence.lower:
            return fact("placebo", sentence)
        if sham := _SHAM.search(sentence.lower):
            return fact(sham[0] if " " in sham[0] else "sham treatment", sentence)
    for sentence in cues.own("usual_care"):
        if control := _STANDARD_CONTROL.search(sentence.lower):
            return fact("a waiting list" if "wait" in control[0] else control[0], sentence)
    return None


def _name(sentence: Sentence, text: str) -> Fact[str] | None:
    phrase = tidy(text, sentence, _LONGEST + 4)
    name = _TRIMMED.sub("", _TRIMMED.sub("", phrase)).strip() if phrase else ""
    if len(name) < 3 or len(name.split()) > _LONGEST or _NOT_A_TREATMENT.search(name.lower()):
        return None
    return fact(name, sentence)
