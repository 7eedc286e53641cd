"""Helpers shared by the tests."""

import json
from typing import NamedTuple

from evidence_atlas import cli


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]


class Atlas:
    def __init__(self, capsys):
        self._capsys = capsys

    def __call__(self, *arguments):
        self._capsys.readouterr()
        code = cli.execute([str(argument) for argument in arguments])
        return Outcome(code, *self._capsys.readouterr())

    def ok(self, *arguments):
        outcome = self(*arguments)
        assert outcome.code == 0, outcome.err
        return outcome
