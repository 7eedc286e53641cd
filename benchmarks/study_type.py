"""Design and subjects from title and abstract alone, against StudyTypeTeller's labels."""

from pathlib import Path

from benchmarks.common import f1_line, parser, rows, share
from evidence_atlas.content import Content
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.models import reader_for

# Each design, and how the labels that mean it begin.
LABELS = {
    "rct": "Human-RCT",
    "animal": "Animal",
    "in_vitro": "In-vitro",
    "systematic_review": "Human-systematic",
    "review": "Non-systematic",
    "case_report": "Human-case",
    "protocol": "Clinical-study-protocol",
}


def main() -> None:
    arguments = parser(__doc__).parse_args()
    records = rows(Path(arguments.data, "trials/study_type.jsonl.gz"), arguments.part)
    with reader_for(arguments.backend, Content.here_or_bundled()) as reader:
        read = [
            (row["label"], reader.read(Paper.from_text(row["title"], row["abstract"] or "")))
            for row in records
        ]
    designs = [(label, value_of(reading.design)) for label, reading in read]
    for design, start in LABELS.items():
        pairs = [(label.startswith(start), found == design) for label, found in designs]
        print(f"{design}: {f1_line(pairs)}")
    # Most papers with this label observe a trial's participants, or a random sample.
    pairs = [
        (label.startswith("Human-RCT"), found == "rct")
        for label, found in designs
        if label != "Human-RCT-non-intervention"
    ]
    print(f"rct, without the label Human-RCT-non-intervention: {f1_line(pairs)}")
    laboratory = [r for label, r in read if label.startswith(("Animal", "In-vitro"))]
    as_human = sum(value_of(reading.subjects) == "human" for reading in laboratory)
    print(f"animal or cell studies read as human: {share(as_human, len(laboratory))}")
    human = [reading for label, reading in read if label.startswith("Human")]
    no_people = sum(bool(reading.subjects) and not reading.involves_people for reading in human)
    print(f"human studies read as having no people: {share(no_people, len(human))}")


if __name__ == "__main__":
    main()
