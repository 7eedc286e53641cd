"""Against a real Ollama server. It proves the plumbing, and says nothing of accuracy.

Opt in by setting OLLAMA_HOST to a server on loopback and TEST_OLLAMA_MODEL to a model that it has.
"""

import os
from contextlib import closing

import pytest

from evidence_atlas.content.model_settings import ModelSettings
from evidence_atlas.domain.papers import Paper
from evidence_atlas.models.asking.requests import Request
from evidence_atlas.models.asking.shelves import answer_from
from evidence_atlas.models.backends import UnavailableError
from evidence_atlas.models.backends.ollama import Ollama
from evidence_atlas.models.reader import TASKS
from evidence_atlas.models.tasks import support
from evidence_atlas.models.tasks.source import Source
from tests.runs.invented import survey_text

MODEL = os.environ.get("TEST_OLLAMA_MODEL")
pytestmark = pytest.mark.skipif(
    not (MODEL and os.environ.get("OLLAMA_HOST")), reason="set OLLAMA_HOST and TEST_OLLAMA_MODEL"
)


@pytest.fixture
def ask(content):
    question = support.question(
        "Poor sleep went with fatigue.", Source(Paper.from_text(*survey_text(1)))
    )
    request = Request.of(question, "invented", "ollama", content)

    def answer(settings=(), **changes):
        chosen = ModelSettings(**{"ollama": MODEL, "ollama_context": 2048, **dict(settings)})
        with closing(Ollama(chosen)) as service:
            completion = service.ask(request.message._replace(**changes))
        return answer_from(request.ticket, completion, content.prices, in_batch=False)

    return answer


def test_an_answer_comes_in_the_schema_with_its_token_counts(ask):
    answer = ask()
    assert answer.fault is None
    assert support.TASK.parse(answer.text).verdict in ("backed", "not_backed")
    assert answer.spend.input_tokens > 100 and answer.spend.output_tokens > 5
    assert answer.spend.marginal_usd == 0


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_each_schema_is_accepted_and_an_answer_starved_of_tokens_is_no_label(ask, task):
    answer = ask(schema=task.json_schema, most_tokens=2)
    assert (answer.fault, answer.text) == ("truncated", "")


def test_a_prompt_that_is_too_long_is_refused_and_not_cut(ask):
    with pytest.raises(UnavailableError, match="context"):
        ask(user="An invented sentence. " * 1000)


def test_a_missing_model_is_named(ask):
    with pytest.raises(UnavailableError, match="ollama pull not-installed"):
        ask({"ollama": "not-installed"})
