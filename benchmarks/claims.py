"""Verdicts on labelled pairs of claim and paper."""

from collections.abc import Iterable, Sequence

from benchmarks.common import parser, rows, share
from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.claims.pairs import check_pair
from evidence_atlas.claims.rows import claim_row
from evidence_atlas.content import Content
from evidence_atlas.models import reader_for
from evidence_atlas.reading.sentences import split_sentences

SPECIES = {"SPECIES_MISMATCH", "IN_VITRO_AS_HUMAN"}
CAUSE = {"CAUSAL_FROM_OBSERVATIONAL"}
CONTENT = {"RISK_MAGNITUDE_OVERSTATED", "DIRECTION_CONTRADICTED", "NOT_IN_SOURCE"}
REFUTED = {"REFUTE", "CONTRADICT"}

# InSciOut has codes for design and sample but few abstracts, so the codes are put into words.
DESIGNS = {
    "observational_cross_sectional": "We conducted a cross-sectional observational study",
    "observational_longitudinal": "We conducted a prospective cohort study",
    "meta_analysis_observational": "We conducted a meta-analysis of observational studies",
    "meta_analysis_experimental": "We conducted a meta-analysis of randomised controlled trials",
    "randomised_controlled_trial": "We conducted a randomised controlled trial",
    "intervention_not_randomised": "We conducted a non-randomised trial",
    "experiment": "We conducted an experiment",
}
SAMPLES = {"human": " in adults", "non_human": " in mice", "mixed": " in mice and in patients"}


def coded_abstract(row: dict) -> str:
    design = DESIGNS.get(row["source_design"], "We conducted a study")
    return f"{design}{SAMPLES.get(row['source_sample'], '')}. {row['source_conclusion'] or ''}"


def accused(results: Sequence[dict], codes: set[str]) -> str:
    found = [any(f["code"] in codes for f in result["findings"]) for result in results]
    return share(sum(found), len(results))


def supported(results: Sequence[dict]) -> str:
    return share(sum(result["status"] == "SUPPORTED" for result in results), len(results))


def report_fact_checks(name: str, results: list[dict]) -> None:
    """These sets' labellers did not judge species or cause, so those findings accuse no one."""
    faithful = [result for result in results if result["label"] == "SUPPORT"]
    others = [result for result in results if result["label"] != "SUPPORT"]
    refuted = [result for result in results if result["label"] in REFUTED]
    print(name)
    print(f"  faithful, accused:               {accused(faithful, CONTENT)}")
    print(f"  faithful, supported:             {supported(faithful)}")
    print(f"  faithful, species or cause:      {accused(faithful, SPECIES | CAUSE)}")
    print(f"  refuted or unrelated, supported: {supported(others)}")
    print(f"  refuted, not supported:          {accused(refuted, CONTENT)}")


def report_insciout(results: list[dict]) -> None:
    flags = {"causal_from_observational": CAUSE, "animal_as_human": SPECIES}
    print("insciout_claims")
    for flag, codes in flags.items():
        caught = accused([result for result in results if result[flag]], codes)
        wrongly = accused([result for result in results if result[flag] is False], codes)
        print(f"  {flag}: caught {caught}; others accused of it {wrongly}")
    clean = [result for result in results if {result[flag] for flag in flags} - {None} == {False}]
    print(f"  neither, accused of anything: {accused(clean, SPECIES | CAUSE | CONTENT)}")


def report_lay_summaries(results: list[dict]) -> None:
    print("plos_lay_summaries, every sentence alone, background included")
    print(f"  accused of species or cause: {accused(results, SPECIES | CAUSE)}")
    print(f"  accused of anything else:    {accused(results, CONTENT)}")
    print(f"  supported:                   {supported(results)}")


def main() -> None:
    arguments = parser(__doc__).parse_args()
    content = Content(BUNDLED)

    def load(name: str) -> list[dict]:
        return rows(arguments.data / "claims" / f"{name}.jsonl.gz", arguments.part, "paper")

    with reader_for(arguments.backend, content) as reader:

        def check(pairs: Iterable[dict]) -> list[dict]:
            return [pair | claim_row(check_pair(pair, content, reader)) for pair in pairs]

        covid, scifact = check(load("check_covid")), check(load("scifact"))
        report_fact_checks("check_covid and scifact", covid + scifact)
        report_fact_checks("check_covid", covid)
        report_fact_checks("scifact", scifact)
        coded = load("insciout_claims")
        report_insciout(check(row | {"source_abstract": coded_abstract(row)} for row in coded))
        print(f"missci, supported: {supported(check(load('missci')))}")
        summaries = load("plos_lay_summaries")
        report_lay_summaries(
            check(row | {"claim": s} for row in summaries for s in split_sentences(row["text"]))
        )


if __name__ == "__main__":
    main()
