"""Where a paper's title and abstract use the phrases that reveal what kind of study it is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from evidence_atlas.base.patterns import holds_any, regex
from evidence_atlas.base.phrases import PhraseIndex, words
from evidence_atlas.domain.facts import Fact, Span, Value
from evidence_atlas.domain.papers import Paper
from evidence_atlas.reading.cues import designs, publications, subjects
from evidence_atlas.reading.cues.single_words import WORDS
from evidence_atlas.reading.sentences import Sentence

_CHOICE = regex(r"\{([^{}]*)\}")
_STATED_OWN_ROLES = ("title", "aim", "methods", "results")
_OPENS_A_STUDY = ("past_tense", "random", "double_blind", "aged_person", "case_report", "cohort")


class Cues:
    """The sentences that hold each cue, found in one pass."""

    def __init__(self, paper: Paper, sentences: Sequence[Sentence]) -> None:
        self.paper = paper
        self.sentences = [sentence for sentence in sentences if sentence.part != "body"]
        self.body = [sentence for sentence in sentences if sentence.part == "body"]
        self._names = {sentence: _cues_in(sentence.text) for sentence in self.sentences}
        # Sentences about this study, as opposed to earlier work or what the results may mean.
        self.own_sentences = list(self._about_this_study())
        self._anywhere = self._by_cue(self.sentences)
        self._own = self._by_cue(self.own_sentences)

    def anywhere(self, *names: str) -> list[Sentence]:
        return _under(names, self._anywhere)

    def own(self, *names: str) -> list[Sentence]:
        return _under(names, self._own)

    def title(self, *names: str) -> list[Sentence]:
        return [sentence for sentence in _under(names, self._anywhere) if sentence.part == "title"]

    def holds(self, sentence: Sentence, *names: str) -> bool:
        return not self._names[sentence].isdisjoint(names)

    def indexed(self, *terms: str) -> Span | None:
        """The first of these publication types or MeSH headings that the paper was given."""
        for term in terms:
            if found := self._indexing.get(term):
                return Span(record=found[0], quote=found[1])
        return None

    @cached_property
    def _indexing(self) -> dict[str, tuple[str, str]]:
        return {
            term.partition("/")[0].strip("* ").lower(): (record.key, term)
            for record in reversed(self.paper.records)
            for term in (*record.mesh, *record.publication_types)
        }

    def _by_cue(self, sentences: list[Sentence]) -> dict[str, list[Sentence]]:
        found = defaultdict(list)
        for sentence in sentences:
            for name in self._names[sentence]:
                found[name].append(sentence)
        return found

    def _about_this_study(self) -> Iterator[Sentence]:
        begun = False
        for sentence in self.sentences:
            if sentence.part == "title":
                yield sentence
            elif self.holds(sentence, "this_study"):
                begun = True
                if sentence.role != "conclusion" or not self.holds(sentence, "outlook"):
                    yield sentence
            elif sentence.role == "methods" and sentence.label:
                begun = True
                yield sentence
            elif not self.holds(sentence, "earlier_work", "outlook"):
                stated = sentence.role in _STATED_OWN_ROLES
                begun = begun or stated or self.holds(sentence, *_OPENS_A_STUDY)
                if begun and sentence.role != "conclusion":
                    yield sentence


def fact(value: Value, source: Sentence | Span) -> Fact[Value]:
    return Fact(value=value, span=source if isinstance(source, Span) else source.span)


def holding(sentences: Sequence[Sentence], *pieces: str) -> list[Sentence]:
    """The sentences whose lower case holds any of the pieces. Quick when none does."""
    whole = "\n".join([sentence.lower for sentence in sentences])
    present = [piece for piece in pieces if piece in whole]
    return (
        list(dict.fromkeys([s for s in sentences if holds_any(s.lower, present)]))
        if present
        else []
    )


def _under(names: Sequence[str], by_cue: dict[str, list[Sentence]]) -> list[Sentence]:
    found: list[Sentence] = []
    for name in names:
        if name in by_cue:
            found += by_cue[name]
    return found


def _spellings(pattern: str) -> Iterator[str]:
    """ "randomi{s,z}ed" gives both words."""
    if choice := _CHOICE.search(pattern):
        for option in choice[1].split(","):
            yield from _spellings(pattern[: choice.start()] + option + pattern[choice.end() :])
    else:
        yield pattern


def _cues_in(text: str) -> set[str]:
    tokens, by_word = words(text), _by_word()
    single = filter(None, map(by_word.get, tokens))
    return set().union(*single, *_index().values_in(tokens))


@cache
def _by_word() -> dict[str, list[str]]:
    names_of = defaultdict(list)
    for name, listed in WORDS.items():
        for word in listed.split():
            names_of[word].append(name)
    return names_of


@cache
def _index() -> PhraseIndex[list[str]]:
    names_of = defaultdict(list)
    for lexicon in (publications.CUES, designs.CUES, subjects.CUES):
        for name, patterns in lexicon.items():
            for pattern in patterns.split(";"):
                for phrase in _spellings(pattern):
                    names_of[" ".join(phrase.split())].append(name)
    return PhraseIndex(names_of.items())
