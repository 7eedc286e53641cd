"""What the tasks have in common."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar, get_origin

from pydantic import ValidationError, ValidationInfo, field_validator

from evidence_atlas.base.model import Model
from evidence_atlas.content.prompts import TaskName


class Schema(Model):
    """No field is optional or nullable: Claude limits how many of those a schema may have."""

    @field_validator("*", mode="before")
    @classmethod
    def _choices_in_lower_case(cls, value: Any, info: ValidationInfo) -> Any:
        # Structured output does not guarantee the letter case of a choice.
        is_choice = get_origin(cls.model_fields[info.field_name or ""].annotation) is Literal
        return value.lower() if is_choice and isinstance(value, str) else value


Reply = TypeVar("Reply", bound=Schema)


@dataclass(frozen=True)
class Task(Generic[Reply]):
    name: TaskName
    schema: type[Reply]
    usual_tokens: int
    """The length of an ordinary answer, for estimates."""
    most_tokens: int

    @cached_property
    def json_schema(self) -> dict[str, Any]:
        return self.schema.model_json_schema()

    def parse(self, text: str) -> Reply | None:
        try:
            return self.schema.model_validate_json(text)
        except ValidationError:
            return None


@dataclass(frozen=True)
class Question(Generic[Reply]):
    task: Task[Reply]
    text: str
    """The paper, and any claim. An answer is only ever used for this same text."""
    particulars: str = ""
    """What the atlas adds about this paper."""
    reference: str = ""
    """What it adds for every paper, such as the vocabulary. It is cached with the prompt."""
