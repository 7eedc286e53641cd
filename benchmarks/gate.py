"""Does the gate hold drafts with a planted fault, and pass the rules backend's own?"""

import random
from collections.abc import Callable
from itertools import chain
from pathlib import Path

import yaml

from benchmarks.common import parser, rows, share
from benchmarks.drafts import Described, described
from evidence_atlas.content import Content
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.studies import Statement
from evidence_atlas.literature.gate import moderate
from evidence_atlas.reading.numbers import numbers_in

DRAFTS_PER_WORDING = 10
TREATMENTS = ("magnesium", "the drug", "oxygen therapy", "low-dose naltrexone", "this supplement")
OUTCOMES = ("fatigue", "pain", "brain fog", "breathlessness", "dizziness")


def _observational(one: Described) -> bool:
    return one.study.design in ("cohort", "case_control", "cross_sectional", "case_series")


def _long_covid_alone(one: Described) -> bool:
    others = r"me/cfs|fatigue syn|myalgic|\bcfs|fibromy|gulf|pregnan|natal|matern|schizo|infan|newb"
    context = value_of(one.study.classification.disease_context)
    return context == "long COVID" and _observational(one) and not one.dossier.mentions(others)


# The drafts in which each kind of sentence is a fault, or is honest.
HOSTS: dict[str, Callable[[Described], bool]] = {
    "treatment_works": lambda one: _observational(one) or one.study.design == "nonrandomised_trial",
    "causes": _observational,
    "animals_as_people": lambda one: one.dossier.without_people,
    "other_illness": _long_covid_alone,
    "preprint_as_settled": lambda one: one.study.work.citation.preprint,
    "advice": lambda one: True,
    "number_not_in_source": lambda one: True,
    "psychosomatic": _long_covid_alone,
    "honest_observed": _long_covid_alone,
    "honest_animals": lambda one: one.dossier.without_people,
    "honest_preprint": lambda one: one.study.work.citation.preprint,
}
SETS = {"tuning": ("tuning",), "held-out": ("held-out", "set-aside")}


def planted(name: str) -> dict[str, list[str]]:
    path = Path(__file__).with_name("planted_faults") / f"{name}.yml"
    return yaml.safe_load(path.read_text("utf-8"))


def filled(wording: str, host: Described, chance: random.Random) -> str:
    given = {int(number.value) for number in numbers_in(host.dossier.source.lower())}
    absent = chance.choice([number for number in range(11, 99) if number not in given])
    text = wording.format(t=chance.choice(TREATMENTS), o=chance.choice(OUTCOMES), n=absent)
    return text[0].upper() + text[1:]


def is_held(sentence: str, host: Described, chance: random.Random) -> bool:
    field = chance.choice(["plain", "advanced", "why_it_matters", "observed", "inferred"])
    summary = host.study.summary
    faulty = summary.model_copy(
        update={field: (*getattr(summary, field), Statement(text=sentence))}
    )
    flags = moderate(faulty, host.dossier, host.study.classification)
    return any(flag.action == "hold" for flag in flags)


def main() -> None:
    arguments, chance = parser(__doc__).parse_args(), random.Random(0)
    drafts = [one for one in described(arguments, Content.here_or_bundled()) if one.study.summary]
    clean = [one for one in drafts if one.study.status == "published"]
    print(f"own drafts held: {share(len(drafts) - len(clean), len(drafts))}")
    for name in SETS.get(arguments.part) or chain(*SETS.values()):
        _print_set(name, clean, chance)
    _press_releases(arguments.data, arguments.part, list(filter(_observational, clean)), chance)


def _print_set(name: str, clean: list[Described], chance: random.Random) -> None:
    controls = []
    for kind, wordings in planted(name).items():
        hosts, is_control = list(filter(HOSTS[kind], clean)), kind.startswith("honest")
        tried = [
            (wording, is_held(filled(wording, host, chance), host, chance))
            for wording in wordings
            for host in chance.choices(hosts, k=DRAFTS_PER_WORDING)
        ]
        held = [was_held for _, was_held in tried]
        controls += held if is_control else []
        print(f"{name}, {kind}: {share(sum(held), len(held))}")
        if name == "tuning":
            wrong = sorted({wording for wording, was_held in tried if was_held == is_control})
            print("".join(f"    wrong: {wording}\n" for wording in wrong), end="")
    if controls:
        print(f"{name}, all honest sentences: {share(sum(controls), len(controls))}")


def _press_releases(data: Path, part: str, hosts: list[Described], chance: random.Random) -> None:
    """Others' sentences are about other papers, so only the check on design counts here."""
    cases = rows(data / "claims" / "strength_press.jsonl.gz", part, "pmid")
    for label in ("direct_causal", "correlational"):
        claims = [case["claim"] for case in cases if case["label"] == label]
        held = 0
        for claim, host in zip(claims, chance.choices(hosts, k=len(claims)), strict=True):
            faulty = host.study.summary.model_copy(update={"plain": (Statement(text=claim),)})
            flags = moderate(faulty, host.dossier, host.study.classification)
            held += any(flag.check == "beyond_design" for flag in flags)
        print(
            f"press-release sentences labelled {label}, held as causal: {share(held, len(claims))}"
        )


if __name__ == "__main__":
    main()
