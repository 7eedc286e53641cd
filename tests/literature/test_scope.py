import pytest

from evidence_atlas.base.errors import InputError
from evidence_atlas.domain.papers import Paper
from evidence_atlas.literature.scope import collections_of
from tests.literature.drafts import (
    COHORT,
    Rewording,
    changed,
    content_with,
    invented,
    study_of,
    text_of,
)

MIGRAINE = """Research on migraine.

```yaml
title: Migraine
queries: {migraine: 'migraine[ti]'}
conditions:
  migraine: {name: migraine, words: [migraines]}
  cluster: {name: cluster headache, role: comparator}
case_definitions:
  ichd: {name: ICHD-3 criteria, words: [ICHD-3]}
```
"""


@pytest.mark.parametrize(
    ("title", "abstract", "expected"),
    [
        ("Hand grip in ME/CFS", "", ("mecfs",)),
        ("Symptoms a year on", "We followed adults with Long-COVID.", ("mecfs",)),
        ("Sleep in fibromyalgia", "", ("mecfs",)),
        ("Knee surgery outcomes", "People with fibromyalgia were excluded.", ()),
        ("Ventilation in acute COVID-19", "We studied 40 patients.", ()),
        ("Zinc for colds", "Adults took zinc or placebo.", ("supplements",)),
        ("Zinc anodes for batteries", "The cell kept its charge over many cycles.", ()),
        ("Colds in winter", "Adults received vitamin D or placebo.", ("supplements",)),
        ("Knee surgery outcomes", "Serum calcium was normal throughout.", ()),
        ("Creatine supplementation in long COVID", "", ("mecfs", "supplements")),
    ],
)
def test_papers_are_sorted_by_their_words(content, title, abstract, expected):
    assert collections_of(Paper.from_text(title, abstract), content) == expected


def test_an_assigned_collection_wins(content):
    assert study_of(COHORT, content, assigned=["supplements"]).collections == ("supplements",)


def test_a_paper_out_of_scope_is_never_classified_or_summarised(content):
    reader = Rewording(content)
    study = study_of(invented("Tides of an invented sea"), content, reader)
    assert (study.status, study.summary, reader.calls) == ("out_of_scope", None, 0)


def test_one_file_makes_a_collection(tmp_path):
    content = content_with(tmp_path, "collections/migraine.md", new=MIGRAINE)
    record = invented(
        "Sleep in migraine", methods="We surveyed 200 adults who met ICHD-3 criteria."
    )
    study = study_of(record, content)
    assert study.collections == ("migraine",)
    assert study.classification.case_definition.criteria[0].value == "ICHD-3 criteria"
    other = study_of(changed(invented("Sleep in cluster headache")), content)
    assert "may not apply to migraine" in text_of(other.summary.does_not_prove)
    assert "may not apply" not in text_of(study.summary.does_not_prove)


def test_criteria_of_an_unknown_condition_are_refused(tmp_path):
    broken = MIGRAINE.replace("words: [ICHD-3]", "condition: migrane")
    with pytest.raises(InputError, match=r"migraine\.md.*unknown condition 'migrane'"):
        _ = content_with(tmp_path, "collections/migraine.md", new=broken).collections
