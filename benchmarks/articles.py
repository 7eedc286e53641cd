"""Whole articles against their given paper: how many claims get a verdict, and which accuse."""

from collections import Counter

from benchmarks.common import parser, rows, share
from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.claims.check import check_article
from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.claims.finder import Missing
from evidence_atlas.claims.text import parse_article
from evidence_atlas.content import Content
from evidence_atlas.domain.records import Record
from evidence_atlas.domain.verdicts import NotSupported, quoted_by
from evidence_atlas.models import reader_for
from evidence_atlas.runs.cited.answers import found_in
from evidence_atlas.sources.markup import sections_in

SETS = ("text_abstract_pairs", "plos_lay_summaries")


class OnePaper:
    def __init__(self, row: dict) -> None:
        self.cited = Cited(doi=row["doi"].lower())
        self._record = Record(
            origin="file",
            doi=self.cited.doi,
            title=row["source_title"] or "",
            authors=tuple(row["authors"] or ()),
            abstract=sections_in(row["source_abstract"]),
        )

    def find(self, cited):
        return found_in([self._record]) if cited.is_same(self.cited) else Missing("FETCH_FAILED")

    def with_full_text(self, found):
        return found

    def questions_on(self, ingredient):
        return []


def show(row: dict, claim) -> None:
    verdict, quoted = claim.verdict, quoted_by(claim.verdict)
    print(f"\n{row['id']} {verdict.reason} ({claim.attribution})\n  claim: {claim.text}")
    if isinstance(verdict, NotSupported):
        print(f"  why: {verdict.misrepresentations[0].why}\n  title: {row['source_title']}")
    if quoted:
        print(f"  paper: {quoted.quote}")


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--show", help="print the claims with this status, to be read")
    options = arguments.parse_args()
    content = Content(BUNDLED)
    with reader_for(options.backend, content) as reader:
        for name in SETS:
            texts = rows(options.data / "claims" / f"{name}.jsonl.gz", options.part, "paper")
            tied, untied = Counter(), 0
            for row in texts:
                article, paper = (
                    parse_article(row["text"].encode(), row["id"], ".txt"),
                    OnePaper(row),
                )
                for claim in check_article(article, paper, content, reader, paper.cited):
                    if claim.source and claim.source.main:
                        tied[claim.verdict.status] += 1
                    else:
                        untied += 1
                    if claim.verdict.status == options.show:
                        show(row, claim)
            judged = tied["SUPPORTED"] + tied["NOT_SUPPORTED"]
            print(
                f"{name}: {len(texts)} texts. Claims about the study with a verdict: "
                f"{share(judged, tied.total())}; accused: {tied['NOT_SUPPORTED']}. "
                f"Other claims: {untied}."
            )


if __name__ == "__main__":
    main()
