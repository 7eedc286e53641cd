import shutil

import pytest

from evidence_atlas.base.errors import InputError
from evidence_atlas.content import vocabulary
from evidence_atlas.domain.papers import Paper
from evidence_atlas.reading.supplements import supplements_of
from tests.supplements.invented import record


@pytest.fixture
def folder(content, tmp_path):
    (tmp_path / "ingredients").mkdir()
    for name in ("outcomes.yml", "populations.yml", "anchors.yml", "ingredients/zinc.yml"):
        shutil.copy(content.folder / name, tmp_path / name)
    return tmp_path


def test_every_anchor_has_its_ingredient(content):
    known = content.vocabulary
    assert len(known.ingredients) >= 30
    assert {anchor.ingredient for anchor in known.anchors} <= known.ingredients.keys()


@pytest.mark.parametrize(
    ("ingredient", "form", "share"),
    [
        ("magnesium", "oxide", 0.603),
        ("magnesium", "glycinate", 0.141),
        ("zinc", "gluconate", 0.143),
        ("calcium", "carbonate", 0.400),
        ("iron", "fumarate", 0.329),
        ("creatine", "monohydrate", 0.879),
    ],
)
def test_elemental_shares(content, ingredient, form, share):
    found = content.vocabulary.ingredients[ingredient].share_of(form)
    assert found == pytest.approx((share, share), abs=0.001)


def test_one_file_adds_an_ingredient(folder):
    before = vocabulary.load(folder).revision
    (folder / "ingredients" / "elmroot.yml").write_text("name: Elmroot\n")
    known = vocabulary.load(folder)
    paper = Paper.of(record(title="Elmroot for sleep", arms="elmroot (2 g/day) or placebo"))
    (use,) = supplements_of(paper, known, "rct")
    assert (use.ingredient.value, use.dose.value.low) == ("elmroot", 2000)
    assert known.revision != before


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name: Elm\nmolar_mas: 3\n", "line 2: molar_mas: unknown setting"),
        ("name: Elm\nassumed_form: bark\n", "not among its forms"),
        ("name: Elm\ndose_bands: [5, 2]\n", "must rise"),
        ("name: Elm\nnames: [zinc]\n", "also in elm.yml"),
        ("name: Elm\nmolar_mass: 90\nforms: {bark: {name: Bark, molar_mass: 50}}\n", "weighs less"),
    ],
)
def test_a_mistake_names_its_cause(folder, text, cause):
    (folder / "ingredients" / "elm.yml").write_text(text)
    with pytest.raises(InputError, match=cause):
        vocabulary.load(folder)


def test_an_outcome_cannot_name_an_unknown_population(folder):
    path = folder / "outcomes.yml"
    path.write_text(path.read_text("utf-8").replace("only_in: [hiv]", "only_in: [hvi]"), "utf-8")
    with pytest.raises(InputError, match="unknown population 'hvi'"):
        vocabulary.load(folder)
