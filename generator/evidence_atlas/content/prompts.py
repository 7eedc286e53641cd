"""`prompts/`: one Markdown file of instructions for each task that a model is given."""

from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.base.model import Model
from evidence_atlas.content.files import load_markdown, prose_of

TaskName = Literal["study", "methods", "review", "outcomes", "classify", "summarise", "support"]


def _whole_number_as_text(version: object) -> object:
    # Not a decimal: YAML would read 1.10 as 1.1.
    return str(version) if type(version) is int else version


class Prompt(Model):
    task: TaskName
    version: Annotated[str, BeforeValidator(_whole_number_as_text), Field(pattern=r"^[\w.-]+$")]
    text: str = Field(min_length=1)

    @property
    def name(self) -> str:
        return f"{self.task}@{self.version}"


Prompts = dict[TaskName, Prompt]


def load(folder: Path) -> Prompts:
    """`prompts/` stands beside `folder`. A task with no file there uses the bundled one."""
    prompts = {}
    for task in get_args(TaskName):
        own = folder.parent / "prompts" / f"{task}.md"
        path = own if own.exists() else BUNDLED / "prompts" / own.name
        prompts[task] = load_markdown(path, Prompt, task=task, text=prose_of(path))
    return prompts
