from pathlib import Path
from typing import Literal

import pytest

from evidence_atlas.base.errors import InputError
from evidence_atlas.base.model import Model
from evidence_atlas.content.files import load_markdown, parse_yaml, prose_of


class Limits(Model):
    size: int


class Rules(Model):
    version: str
    limits: Limits


GOOD = """\
# Rules

```yaml
version: 2027-01-02
```

Prose: not YAML.

```yaml
limits:
  size: 3
```
"""


def load(tmp_path, data):
    path = tmp_path / "rules.md"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return load_markdown(path, Rules)


@pytest.mark.parametrize(
    "text",
    [
        GOOD,
        "\ufeff" + GOOD.replace("\n", "\r\n"),
        GOOD.replace("```yaml", "``` YML "),
        GOOD.replace("```", "~~~"),
        GOOD.rstrip(),
        GOOD.replace("```yaml", " ```yaml\t"),
    ],
)
def test_the_blocks_are_read_together_however_the_file_was_saved(tmp_path, text):
    assert load(tmp_path, text) == Rules(version="2027-01-02", limits=Limits(size=3))
    assert prose_of(tmp_path / "rules.md").split() == ["#", "Rules", "Prose:", "not", "YAML."]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("size: 3", "size: three", "line 11: limits.size: .*integer"),
        ("size: 3", "sise: 3", "line 11: limits.sise: unknown setting"),
        ("size: 3", "size: 3\n  size: 4", "line 12: .*given twice"),
        ("  size: 3", "\tsize: 3", "line 11: not valid YAML"),
        ("3\n```", "3", "line 9: .*never closed"),
        ("size: 3", "size: &a 3\n  other: *a", "line 12: YAML aliases"),
        ("size: 3", "size: " + "[" * 100_000, "line 11: .*nesting"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_given_with_its_file_line_and_cause(tmp_path, old, new, message):
    with pytest.raises(InputError, match=f"rules.md, {message}"):
        load(tmp_path, GOOD.replace(old, new))


def test_another_encoding_is_named(tmp_path):
    with pytest.raises(InputError, match="save it as UTF-8"):
        load(tmp_path, GOOD.encode("utf-16"))


class Typed(Model):
    name: str = ""
    names: tuple[str, ...] = ()
    terms: dict[str, str] = {}
    action: Literal["hold", "not_required"] = "hold"
    wanted: bool = False
    share: float = 0


def typed(text):
    return parse_yaml(text, Path("typed.yml"), Typed, {})


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("name: 2", {"name": "2"}),
        ("name: 1.10", {"name": "1.10"}),
        ("name: 0123", {"name": "0123"}),
        ("names: [NO, on, 5, zinc]", {"names": ("NO", "on", "5", "zinc")}),
        ("terms: {NO: a gas, 5: 6}", {"terms": {"NO": "a gas", "5": "6"}}),
        ("action: Not required", {"action": "not_required"}),
        ("action: “NOT_REQUIRED”\nname: 7", {"action": "not_required", "name": "7"}),
        ("terms:\n  # a: b", {}),
        ("wanted: Yes", {"wanted": True}),
    ],
)
def test_a_value_is_read_as_it_was_meant(text, meant):
    assert typed(text) == Typed(**meant)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("action: Held", "should be 'hold' or 'not_required' .found 'Held'"),
        ("share: 0,5", "valid number.*found '0,5'"),
        ("name:", "name: .*string"),
        ("name: [1]", "name: .*string"),
        ("names: zinc", "expected a list"),
        ("terms:\n\ta: b", "line 2: .*spaces, not tabs"),
        ("name: “Zinc: a trial”", "straight double quotes"),
        ("share: " + "9" * 5000, "number that cannot be read"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_meant_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        typed(text)
