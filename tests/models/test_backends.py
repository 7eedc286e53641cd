"""Each way in which a service can answer, seen through `atlas check` and `atlas read`."""

import json
import subprocess
import sys
import time

import pytest

from evidence_atlas.models.reader import TASKS
from tests.models import scripted
from tests.models.servers import Http, chat, error, message
from tests.runs.invented import survey_text, trial_text

BACKED = json.dumps({"quote": scripted.results_in(survey_text(1)[1]), "verdict": "backed"})
STUDY = json.dumps(scripted.study())


@pytest.fixture
def check(atlas, tmp_path):
    def verdict(backend="claude", claim="Poor sleep was associated with higher fatigue."):
        title, abstract = survey_text(1)
        pair = {"id": 1, "claim": claim, "source_title": title, "source_abstract": abstract}
        (tmp_path / "pairs.jsonl").write_text(json.dumps(pair))
        row = atlas("check", "--pairs", "pairs.jsonl", "--backend", backend, "--json").rows[0]
        return row["status"], row["reason"]

    return verdict


SUPPORTED = ("SUPPORTED", "BACKED_BY_SOURCE")


def test_a_request_is_cached_structured_and_keeps_the_paper_out_of_the_prompt(check, claude):
    assert check() == SUPPORTED
    request = claude.requests[-1]
    assert request["system"][0]["cache_control"] == {"type": "ephemeral"}
    assert request["output_config"]["effort"] == "low"
    assert "Poor sleep" in request["messages"][0]["content"]
    assert "Poor sleep" not in request["system"][0]["text"]
    assert not {"temperature", "thinking"} & set(request)


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_a_schema_uses_only_what_structured_output_accepts(task):
    schema = task.schema.model_json_schema()
    for part in (schema, *schema.get("$defs", {}).values()):
        assert part["additionalProperties"] is False
        assert part["required"] == list(part["properties"])
    assert not any(word in json.dumps(schema) for word in ("anyOf", "imum", "Length", "Items"))


def test_a_429_is_retried_after_the_wait_that_it_names(check, claude):
    claude.next = [error(429, "rate_limit_error", **{"retry-after": "1"})]
    started = time.monotonic()
    assert check() == SUPPORTED
    assert time.monotonic() - started >= 1
    assert claude.requests[0] == claude.requests[1]


def test_a_529_is_retried_and_then_is_no_label(check, claude, caplog):
    claude.next = [error(529, "overloaded_error")] * 2
    assert check() == SUPPORTED
    claude.next = [error(529, "overloaded_error")] * 8
    assert check() == ("NOT_CHECKED", "MODEL_UNAVAILABLE")
    assert "529" in caplog.text


@pytest.mark.parametrize(
    "bad",
    [message(BACKED, "refusal"), message(""), message("Yes."), message('{"verdict": "accuse"}')],
    ids=["refused", "empty", "prose", "wrong shape"],
)
def test_an_unusable_answer_is_retried_without_thinking_and_is_never_a_label(check, claude, bad):
    claude.next = [message(STUDY), bad]
    assert check() == SUPPORTED
    assert claude.requests[-1]["thinking"] == {"type": "disabled"}
    claude.next = [message(STUDY), bad, bad]
    assert check() == ("NOT_CHECKED", "MODEL_EMPTY_RESPONSE")
    assert len(claude.requests) == 6


def test_a_truncated_answer_climbs_the_whole_ladder_even_if_it_parses(check, claude, caplog):
    claude.next = [message(STUDY), *[message(BACKED, "max_tokens")] * 3]
    assert check() == ("NOT_CHECKED", "MODEL_EMPTY_RESPONSE")
    rungs = [("thinking" in body, body["max_tokens"]) for body in claude.requests[1:]]
    assert rungs == [(False, 600), (True, 600), (True, 1200)]
    assert "MODEL_EMPTY_RESPONSE" in caplog.text


def test_a_model_that_must_think_is_retried_as_it_is(check, claude):
    claude.next = [message(STUDY), message(""), error(400, "invalid_request_error")]
    assert check() == SUPPORTED
    assert "thinking" not in claude.requests[-1]


@pytest.mark.parametrize("body", ["<html>A proxy's page</html>", [], {"type": "message"}])
def test_a_reply_that_is_not_a_message_is_unavailable(check, claude, body):
    claude.next = [Http(200, body)] * 2
    assert check() == ("NOT_CHECKED", "MODEL_UNAVAILABLE")


def test_a_quote_that_is_not_in_the_paper_leaves_the_claim_unchecked(check, claude):
    claude.model.replies["support"] = {
        "quote": "Poor sleep went with fatigue.",
        "verdict": "backed",
    }
    assert check() == ("NOT_CHECKED", "MODEL_UNVERIFIED")


def test_a_model_can_neither_accuse_nor_acquit(check, claude):
    assert check(claim="Poor sleep causes higher fatigue.")[0] == "NOT_SUPPORTED"
    claude.model.replies["support"] = {"quote": "", "verdict": "Not_backed"}
    assert check() == ("NOT_CHECKED", "SUPPORT_UNCLEAR")


def test_claude_without_a_key_is_a_plain_error(atlas, claude, monkeypatch, tmp_path):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    (tmp_path / "one.jsonl").write_text('{"title": "Invented"}')
    outcome = atlas("read", "one.jsonl", "--backend", "claude")
    assert outcome.code == 3 and "ANTHROPIC_API_KEY" in outcome.err


def test_reading_a_long_file_asks_each_question_once(atlas, claude, tmp_path):
    title, abstract = trial_text(1)
    lines = (json.dumps({"id": n, "title": title, "abstract": abstract}) for n in range(201))
    (tmp_path / "many.jsonl").write_text("\n".join(lines))
    rows = atlas.ok("read", "many.jsonl", "--backend", "claude", "--json").rows
    assert {row["backend"] for row in rows} == {"claude"}
    assert claude.tasks == ["methods", "outcomes", "study"]


def test_ollama_is_told_never_to_cut_a_prompt(check, ollama):
    assert check("ollama") == SUPPORTED
    request = ollama.requests[-1]
    assert [request[name] for name in ("stream", "think", "truncate", "shift")] == [False] * 4
    assert request["options"]["num_ctx"] > 4096


def test_ollama_starved_of_tokens_gives_no_label(check, ollama):
    ollama.next = [chat(STUDY), *[chat("", "length")] * 3]
    assert check("ollama") == ("NOT_CHECKED", "MODEL_EMPTY_RESPONSE")


def test_a_missing_model_or_server_is_named_and_not_asked_again(check, ollama, caplog):
    ollama.next = [Http(404, {"error": "model not found"})]
    assert check("ollama") == ("NOT_CHECKED", "MODEL_UNAVAILABLE")
    assert "ollama pull" in caplog.text and len(ollama.requests) == 1
    ollama.stop()
    assert check("ollama") == ("NOT_CHECKED", "MODEL_UNAVAILABLE")
    assert "Is it running?" in caplog.text


def test_the_rules_path_imports_no_client():
    code = (
        "import sys, evidence_atlas.cli.run, evidence_atlas.cli.read, evidence_atlas.claims.judge;"
        "print(*{'anthropic', 'httpx', 'httpx2'} & set(sys.modules), end='')"
    )
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout == b""
    )
