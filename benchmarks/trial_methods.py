"""Trial methods: against CONSORT-TM's sentence labels, and the share found in open full texts.

CONSORT-TM says that a sentence reports a topic, not that it was done well. So this measures, for
each report that has such a sentence, whether the item was read and from a sentence so labelled.
"""

from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.common import parser, rows, share
from evidence_atlas.base.progress import SILENT
from evidence_atlas.content import Content
from evidence_atlas.domain.facts import Fact, value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.records import Record, Section
from evidence_atlas.models import reader_for
from evidence_atlas.reading.interface import Reader
from evidence_atlas.sources.files import records_in

# Each fact, and the labels of the sentences that it may rightly be read from.
LABELS = {
    "randomisation_method": {"sequence_generation", "randomisation_type"},
    "double_blind_placebo": {"blinding", "blinding_similarity"},
    "low_attrition": {"attrition", "numbers_analysed"},
    "registration": {"registration"},
    "funding": {"funding"},
}
SETUP = ("design", "sample_size", "duration_days", "population", "intervention", "comparator")
NEED_A_REGISTRY = ("registered_in_advance", "outcome_as_registered")


def methods_facts(reading: Reading) -> dict[str, Fact | None]:
    return {name: getattr(reading, name) for name in SETUP} | {
        **vars(reading.bias),
        "registration": next(iter(reading.registrations), None),
        "funding": reading.funding,
    }


def against_labels(reader: Reader, sentences: list[dict]) -> None:
    reports = defaultdict(list)
    for row in sentences:
        reports[row["pmcid"]].append(row)
    counts = Counter()
    for report in reports.values():
        body = tuple(Section(label=row["section"], text=row["sentence"]) for row in report)
        # The sentences come without a title, and all are from trials.
        record = Record(origin="file", title="A randomised trial in patients", body=body)
        facts = methods_facts(reader.read(Paper.of(record)))
        for name, labels in LABELS.items():
            labelled = [row["sentence"] for row in report if labels & set(row["labels"])]
            if labelled:
                found = facts[name]
                counts[name, "reported"] += 1
                counts[name, "read"] += bool(found)
                counts[name, "agreed"] += bool(found) and any(
                    found.span.quote in s for s in labelled
                )
    for name in LABELS:
        read = counts[name, "read"]
        print(
            f"{name}: read in {share(read, counts[name, 'reported'])} of reports; "
            f"from a labelled sentence {share(counts[name, 'agreed'], read)}"
        )


def in_full_texts(reader: Reader, folder: Path) -> None:
    records = (record for path in sorted(folder.iterdir()) for record in records_in(path, SILENT))
    papers = [methods_facts(reader.read(Paper.of(record))) for record in records]
    found = {name: sum(bool(facts[name]) for facts in papers) for name in papers[0]}
    for name, count in found.items():
        print(f"full texts, {name}: {share(count, len(papers))}")
    print(f"full texts, all facts: {share(sum(found.values()), len(found) * len(papers))}")
    in_text = [count for name, count in found.items() if name not in NEED_A_REGISTRY]
    possible = len(in_text) * len(papers)
    print(f"full texts, but for the two that need a registry: {share(sum(in_text), possible)}")


def in_reviews(reader: Reader, folder: Path) -> None:
    records = (record for path in sorted(folder.iterdir()) for record in records_in(path, SILENT))
    reviews = [reader.read(Paper.of(record)).review for record in records]
    complete = sum(len(r.included) == value_of(r.studies_included) for r in reviews if r)
    print(
        f"reviews whose tables give as many studies as they state: {share(complete, len(reviews))}"
    )
    studies = [study for review in reviews if review for study in review.included]
    identified = sum(bool(study.pmid or study.doi) for study in studies)
    sized = sum(bool(study.reading.sample_size) for study in studies)
    print(f"included studies with a PMID or DOI: {share(identified, len(studies))}")
    print(f"included studies with a size: {share(sized, len(studies))}")


def main() -> None:
    arguments = parser(__doc__).parse_args()
    with reader_for(arguments.backend, Content.here_or_bundled()) as reader:
        against_labels(
            reader, rows(arguments.data / "trials/methods.jsonl.gz", arguments.part, "pmcid")
        )
        in_full_texts(reader, arguments.data / "literature/jats/trials")
        in_reviews(reader, arguments.data / "literature/jats/reviews")


if __name__ == "__main__":
    main()
