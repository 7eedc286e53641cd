import json
import re
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evidence_atlas.base.errors import InputError
from evidence_atlas.content import identity
from evidence_atlas.domain.works import NOTICE_MEANINGS, Notice, NoticeKind
from evidence_atlas.literature.dedupe import clusters, match_keys
from evidence_atlas.literature.dedupe.works import ref_of
from evidence_atlas.literature.normalise import citation_of
from tests.literature.invented import PLACE, STRANGERS, TEAM, TITLE, link, pubmed, record, works

PREPRINT = {"journal": "medRxiv", "doi": "10.5555/pre.1"}
ARTICLE = {**PLACE, "doi": "10.5555/art.1"}
ABSTRACT = PLACE | {"issue": "Suppl 1", "pages": "S42"}
FOR_WOMEN = TITLE.replace("men", "women")
OTHER_TITLE = "Tidal patterns near invented harbours"

SAME = {
    "spelling": (PLACE, {"title": TITLE.upper().replace("HAEM", "HEM") + "."}),
    "abbreviations": (PLACE, PLACE | {"journal": "J Invent Med", "authors": ("Ashgrove A",)}),
    "lost subtitle": (PLACE, PLACE | {"title": TITLE.partition(":")[0]}),
    "translated title": (PLACE, PLACE | {"title": "Ulmenrinde bei Müdigkeit"}),
    "ahead of print": (PLACE, {"journal": "J Invent Med", "date": "2019", "pages": "1-9"}),
    "misprinted page": (PLACE, PLACE | {"pages": "472-435"}),
    "identifier with another title": ({"pmid": "7"}, {"pmid": "7", "title": OTHER_TITLE}),
    "abstract under its book's DOI": (
        ABSTRACT | {"doi": "10.5555/own"},
        ABSTRACT | {"doi": "10.5555/book"},
    ),
    "preprint": (ARTICLE | {"title": "Elm Trial"}, PREPRINT | {"title": "Elm trial"}),
    "reworded preprint": (ARTICLE, PREPRINT | {"title": TITLE.partition(":")[0]}),
}
DIFFERENT = {
    "blank DOIs": ({"title": "Alpha"}, {"title": "Beta"}),
    "parts": ({"title": f"{TITLE}. Part I"}, {"title": f"{TITLE}. Part II"}),
    "mistyped PMID and no authors": (
        {"pmid": "7", "doi": "10.5555/1", "authors": ()},
        {"pmid": "7", "doi": "10.5555/2", "authors": (), "title": OTHER_TITLE},
    ),
    "parts with DOIs": (
        {"title": "Elm cohort. Part I", "doi": "10.5555/1"},
        {"title": "Elm cohort. Part II", "doi": "10.5555/2"},
    ),
    "editorials": (
        {"title": "Editorial", "journal": "Elm"},
        {"title": "Editorial", "journal": "Oak"},
    ),
    "one word": ({}, {"title": FOR_WOMEN}),
    "abstracts on one page": (ABSTRACT, ABSTRACT | {"title": FOR_WOMEN}),
    "abstracts under one DOI": (
        ABSTRACT | {"doi": "10.5555/book"},
        ABSTRACT | {"doi": "10.5555/book", "title": OTHER_TITLE},
    ),
    "abstract and paper": (PLACE, ABSTRACT),
    "letters": (PLACE | {"pages": "9"}, PLACE | {"pages": "9", "authors": STRANGERS}),
    "mistyped PMID": ({"pmid": "7"}, {"pmid": "7", "title": OTHER_TITLE, "authors": STRANGERS}),
    "sister of a preprint": (ARTICLE, PREPRINT | {"title": FOR_WOMEN}),
    "protocol preprint": (ARTICLE, PREPRINT | {"title": f"{TITLE} protocol"}),
    "review and its update": (
        {"pmid": "7", "relations": link("update_in", "8")},
        {"pmid": "8", "relations": link("update_of", "7")},
    ),
}


@pytest.mark.parametrize("pair", SAME.values(), ids=SAME)
def test_one_paper(pair):
    (work,) = works(*(record(**fields) for fields in pair))
    assert len(work.records) == 2


@pytest.mark.parametrize("pair", DIFFERENT.values(), ids=DIFFERENT)
def test_two_papers_and_neither_is_held(pair):
    one, other = works(*(record(**fields) for fields in pair))
    assert one.id != other.id
    assert one.suspected_duplicate_of == other.suspected_duplicate_of == ()


def test_different_dois_make_the_lesser_a_suspect():
    lesser, better = works(record(doi="10.5555/2"), pubmed("7", doi="10.5555/1"))
    assert (lesser.suspected_duplicate_of, better.suspected_duplicate_of) == (("pmid-7",), ())


def test_a_vague_record_does_not_join_two_papers():
    assert len(works(record(**PLACE), record(**ABSTRACT), record())) == 2


def test_the_journal_version_leads_and_the_preprints_address_survives():
    preprint = pubmed("7", **PREPRINT, title=OTHER_TITLE, relations=link("update_in", "8"))
    (work,) = works(preprint, pubmed("8", **ARTICLE))
    assert (work.id, work.aliases, work.pmids) == ("pmid-8", (works(preprint)[0].id,), ("8", "7"))
    assert (work.citation.preprint, work.preprint_dois) == (False, ("10.5555/pre.1",))


def test_a_curated_citation_merges_by_identifier_and_ranks_last():
    curated = record(origin="curated", pmid="7", title=OTHER_TITLE, authors=STRANGERS)
    (work,) = works(curated, pubmed("7"))
    assert (work.records, work.citation.title) == (("pubmed:7", "curated:7"), TITLE)


def test_an_erratum_attaches_once_and_never_merges():
    paper = pubmed("7", doi="10.5555/1", relations=link("erratum_in", "8"))
    (work,) = works(paper, pubmed("8", doi="10.5555/1", relations=link("erratum_of", "7")))
    assert (work.pmids, work.retracted) == (("7",), False)
    assert [(notice.kind, notice.pmid) for notice in work.notices] == [("erratum", "8")]


@pytest.mark.parametrize(
    "evidence",
    [
        record(pmid="7", publication_types=("Retracted Publication",)),
        record(pmid="7", relations=link("retraction_in", "8")),
        pubmed("8", title="Retraction", relations=link("retraction_of", "7")),
        record(origin="crossref", doi="10.5555/art.1", relations=link("retraction_in")),
        record(title=f"Retraction: {TITLE}", journal="J Invent Med"),
    ],
)
def test_a_retraction_reaches_its_paper_alone(evidence):
    found = works(pubmed("7", **ARTICLE), pubmed("9", title=OTHER_TITLE), evidence)
    assert [(work.id, work.retracted) for work in found] == [("pmid-7", True), ("pmid-9", False)]


def test_a_concern_or_a_withdrawn_preprint_does_not_retract():
    preprint = record(**PREPRINT, relations=link("retraction_in"))
    (work,) = works(
        pubmed("7", **ARTICLE), preprint, pubmed("8", relations=link("concern_of", "7"))
    )
    assert (work.retracted, work.notices) == (False, (Notice(kind="concern", pmid="8"),))


def test_every_notice_is_explained():
    assert set(NOTICE_MEANINGS) == set(get_args(NoticeKind))


def ruling(*papers):
    return [{"papers": papers, "reason": "Read both."}]


def test_a_maintainer_can_undo_force_and_clear():
    versions = record(**PREPRINT), pubmed("7", **ARTICLE)
    assert len(works(*versions, different=ruling("https://doi.org/10.5555/PRE.1", 7))) == 2
    assert len(works(pubmed("7"), pubmed("8", title=OTHER_TITLE), same=ruling(7, "pmid-8"))) == 1
    cleared = works(pubmed("7"), pubmed("8"), different=ruling(7, 8))
    assert [work.suspected_duplicate_of for work in cleared] == [(), ()]


def test_a_maintainer_can_part_records_that_share_an_identifier():
    stray = record(pmid="7", title=OTHER_TITLE)
    assert len(works(pubmed("7"), stray, different=ruling(7, ref_of(citation_of(stray))))) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("same:\n- {papers: [7, elm], reason: x}", r"line 2: .*'elm' is not a PMID"),
        ("same:\n- {papers: [7, 7], reason: x}", "two different"),
        ("same: [{papers: [7, 8], reason: x}]\ndifferent: [{papers: [8, 7], reason: x}]", "both"),
    ],
)
def test_a_faulty_decision_is_named(tmp_path, text, cause):
    (tmp_path / "studies").mkdir()
    (tmp_path / "studies" / "identity.yml").write_text(text)
    with pytest.raises(InputError, match=cause):
        identity.load(tmp_path)


def test_a_shared_title_is_not_compared_all_against_all(monkeypatch):
    compared = []
    monkeypatch.setattr(clusters, "match", lambda a, b: compared.append(1))
    works(*(pubmed(str(pmid)) for pmid in range(1, 601)))
    assert len(compared) <= 600 * 20


@st.composite
def records(draw):
    def one_of(*values):
        return draw(st.sampled_from(values))

    kind = one_of("update_in", "update_of", "retraction_of", "erratum_in", None, None, None)
    return record(
        origin=one_of("file", "file", "pubmed", "curated"),
        pmid=one_of(None, None, "1", "2", "3"),
        doi=one_of(None, None, "10.5555/a.b", "10.5555/a-b", "10.5555/(sici)1<3::x>3.0.co;2-#"),
        title=one_of(TITLE, FOR_WOMEN, OTHER_TITLE, "Editorial", f"Erratum: {TITLE}", ""),
        authors=one_of(TEAM, STRANGERS, ()),
        date=one_of("2020", "2021", ""),
        relations=link(kind, one_of("1", "2", "3")) if kind else (),
        **one_of(PLACE, ABSTRACT, {"journal": "medRxiv"}, {}),
    )


corpora = st.lists(records(), max_size=9, unique_by=lambda each: each.key)


@given(corpora, st.randoms())
def test_order_never_matters(corpus, random):
    assert works(*random.sample(corpus, len(corpus))) == works(*corpus)


@settings(max_examples=150)
@given(corpora)
def test_key_connected_groups_give_the_same_as_the_whole(corpus):
    groups = []
    for each in corpus:
        keys, members = set(match_keys(citation_of(each))), [each]
        for group in [group for group in groups if group[0] & keys]:
            groups.remove(group)
            keys, members = keys | group[0], members + group[1]
        groups.append((keys, members))
    apart = [work for _, members in groups for work in works(*members)]
    assert sorted(apart, key=lambda work: work.id) == works(*corpus)


@given(corpora)
def test_each_paper_is_in_one_work_with_a_unique_safe_name(corpus):
    found = works(*corpus)
    papers = [each.key for each in corpus if not citation_of(each).notice]
    assert sorted(key for work in found for key in work.records) == sorted(papers)
    names = [name for work in found for name in (work.id, *work.aliases)]
    assert len(set(names)) == len(names)
    assert all(re.fullmatch(r"[a-z0-9-]{1,80}", name) for name in names)


def test_the_command_gives_every_record_a_cluster_outside_an_atlas(atlas, tmp_path):
    rows = [
        {"id": "a", "title": TITLE, "doi": "https://doi.org/10.5555/AB.1"},
        {"id": "b", "title": TITLE.lower(), "doi": "10.5555/ab.1."},
        {"pmid": "8", "title": f"Erratum: {TITLE}", "doi": "doi:10.5555/ab.1"},
        {"id": "d", "pmid": "8", "title": "Elm bark extract"},
    ]
    path = tmp_path / "found.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)))
    cluster = {row["id"]: row["cluster"] for row in atlas.ok("dedupe", path, "--json").rows}
    assert cluster["a"] == cluster["b"] != cluster["8"] == cluster["d"]
    assert "Records: 4. Distinct: 2. Duplicates: 2." in atlas.ok("dedupe", path).out
    assert atlas("dedupe", tmp_path / "absent.ris").code == 3
