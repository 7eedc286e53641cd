"""Design and subjects with PubMed's indexing hidden, against that indexing.

The records are on supplements, long COVID and general medicine, so this shows whether rules that
were written on neuroscience carry over. Indexers err too, so full agreement is not possible.
"""

from benchmarks.common import f1_line, in_part, parser, pubmed_files, share
from evidence_atlas.base.progress import SILENT
from evidence_atlas.content import Content
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record
from evidence_atlas.models import reader_for
from evidence_atlas.sources.files import records_in


def indexed_design(record: Record) -> str | None:
    types = set(record.publication_types)
    if "Clinical Trial Protocol" in types:
        return "protocol"
    if types & {"Systematic Review", "Meta-Analysis"}:
        return "systematic_review"
    if "Review" in types:
        return "review"
    if "Animals" in record.mesh and "Humans" not in record.mesh:
        return "animal"
    if "Case Reports" in types:
        return "case_report"
    return "rct" if "Randomized Controlled Trial" in types else None


def main() -> None:
    arguments = parser(__doc__).parse_args()
    read = []
    with reader_for(arguments.backend, Content.here_or_bundled()) as reader:
        for path in pubmed_files(arguments.data):
            for record in records_in(path, SILENT):
                if record.mesh and record.abstract and in_part(record.pmid, arguments.part):
                    hidden = record.model_copy(update={"mesh": (), "publication_types": ()})
                    read.append((indexed_design(record), reader.read(Paper.of(hidden))))
    for design in ("rct", "animal", "systematic_review", "review", "case_report"):
        pairs = [(indexed == design, value_of(r.design) == design) for indexed, r in read]
        print(f"{design}: {f1_line(pairs)}")
    animal = [value_of(reading.subjects) for indexed, reading in read if indexed == "animal"]
    print(f"animal studies read as human: {share(animal.count('human'), len(animal))}")


if __name__ == "__main__":
    main()
