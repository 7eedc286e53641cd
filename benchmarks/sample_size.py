"""The number of participants, against the PICO corpus's totals."""

from pathlib import Path

from benchmarks.common import parser, rows, share
from evidence_atlas.content import Content
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.models import reader_for


def main() -> None:
    arguments = parser(__doc__).parse_args()
    records = rows(Path(arguments.data, "trials/sample_size.jsonl.gz"), arguments.part)
    with reader_for(arguments.backend, Content.here_or_bundled()) as reader:
        sizes = [
            value_of(reader.read(Paper.from_text(row["title"], row["abstract"])).sample_size)
            for row in records
        ]
    right = sum(size in row["total_n"] for size, row in zip(sizes, records, strict=True))
    unavailable = sizes.count(None)
    print(f"right: {share(right, len(records))}")
    print(f"wrong: {share(len(records) - right - unavailable, len(records))}")
    print(f"unavailable: {share(unavailable, len(records))}")


if __name__ == "__main__":
    main()
