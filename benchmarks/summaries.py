"""Are papers sorted into the right collections, and are summaries verbatim, useful and easy?"""

import re
import zlib
from collections import defaultdict
from statistics import mean, median

from benchmarks.common import parser, share
from benchmarks.drafts import Described, described
from evidence_atlas.content import Content
from evidence_atlas.domain.facts import spans_in
from evidence_atlas.reading.sentences import split_sentences


def syllables(word: str) -> int:
    """Runs of vowels, less a silent ending."""
    stem = re.sub(r"(?:(?<![lcgsxzh])es|(?<![td])ed|(?<!l)e)$", "", word.lower())
    return max(len(re.findall(r"[aeiouy]+", stem)), 1)


def reading_grade(text: str) -> float:
    """Flesch-Kincaid. A quotation and the words that lead to it count as one sentence."""
    words = re.findall(r"[^\W_]+(?:['’.,][^\W_]+)*", text)
    per_sentence = len(words) / len(split_sentences(text))
    return 0.39 * per_sentence + 11.8 * sum(map(syllables, words)) / len(words) - 15.59


def states_a_result(one: Described, fields: tuple[str, ...]) -> bool:
    """In our words, or by quoting a sentence that is a finding, a result or a conclusion."""
    results = [sentence.text for sentence in one.dossier.with_role("results", "conclusion")]
    results += [finding.span.quote for finding in one.dossier.reading.findings if finding.span]
    return any(
        statement.basis
        or (statement.quote and any(statement.quote.quote in text for text in results))
        for field, statement in one.study.summary.statements()
        if field in fields and statement.text != "The authors write:"
    )


def print_sorting(every: list[Described]) -> None:
    by_file = defaultdict(list)
    for one in every:
        by_file[one.file].append(one.study.collections)
    for file, placed in by_file.items():
        wanted = "mecfs" if file in ("mecfs", "long-covid") else "supplements"
        if file.startswith("general"):
            print(f"{file} out of scope: {share(placed.count(()), len(placed))}")
        else:
            print(f"{file} in {wanted}: {share(sum(wanted in one for one in placed), len(placed))}")


def main() -> None:
    every = list(described(parser(__doc__).parse_args(), Content.here_or_bundled()))
    print_sorting(every)
    pages = [one for one in every if one.study.summary]
    quotes = [span.quote in one.dossier.source for one in pages for span in spans_in(one.study)]
    print(f"quotes verbatim: {share(sum(quotes), len(quotes))}")
    with_abstract = [one for one in pages if one.dossier.abstract]
    primary = [
        one for one in with_abstract if one.study.classification.publication_type == "research"
    ]
    for name, fields in ("page", ("plain", "observed", "inferred")), ("plain summary", ("plain",)):
        stated = sum(states_a_result(one, fields) for one in primary)
        print(f"primary studies whose {name} states a result: {share(stated, len(primary))}")
    reworded = sum(any(said.basis for said in one.study.summary.plain) for one in primary)
    print(f"primary studies with a result in our own words: {share(reworded, len(primary))}")
    plain = [one.study.summary.plain for one in with_abstract if one.study.summary.plain]
    whole = median(reading_grade(" ".join(map(str, said))) for said in plain)
    own = (" ".join(one.text for one in said if not one.quote) for said in plain)
    ours = median(map(reading_grade, filter(None, own)))
    print(f"median reading grade: {whole:.2f}, and {ours:.1f} without quotations")
    stored = mean(len(zlib.compress(one.study.canonical())) for one in pages)
    print(f"bytes stored for a page: {stored:.0f}")


if __name__ == "__main__":
    main()
