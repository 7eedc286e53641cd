"""`kill -9` at random points. Whatever was cut short, the next attempt ends where it would have."""

import os
import random
import shutil
import signal
import subprocess
import sys
import time
from contextlib import chdir, suppress
from pathlib import Path

import pytest

from evidence_atlas.corpus import Corpus
from evidence_atlas.corpus.upkeep import damage_in
from tests.fake_services import FakeServices
from tests.runs import deployment
from tests.runs.invented import files_under, survey, trial, write_xml

KILLS_OF_EACH_COMMAND = 25

# Says when its imports are done, so that the kills land in the work and not in Python's start-up.
LAUNCHER = """
import sys
from evidence_atlas import cli
cli.atlas.get_command(None, sys.argv[1])
print(flush=True)
sys.exit(cli.execute(sys.argv[1:]))
"""


def launch(arguments, kill_after=None):
    """Gives the seconds that it worked for, and whether the kill came in time."""
    command = [sys.executable, "-c", LAUNCHER, *arguments]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "start_new_session": True}
    with subprocess.Popen(command, **options) as process:
        process.stdout.readline()
        started = time.monotonic()
        with suppress(subprocess.TimeoutExpired):
            assert process.wait(kill_after) == 0
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        return time.monotonic() - started, process.wait() == -signal.SIGKILL


def results(atlas):
    atlas.ok("run")
    return files_under("ledger"), files_under("site")


@pytest.mark.parametrize("name", ["import", "fetch", "run", "build"])
def test_a_killed_command_loses_nothing(demo, tmp_path, name):
    for path in Path("content/ingredients").glob("*.yml"):
        if path.stem != "creatine":
            path.unlink()
    count = 600 if name == "import" else 30
    records = write_xml(tmp_path / "new.xml", *map(survey, range(100, 100 + count)), trial(2))
    arguments = {"import": [name, str(records)], "build": [name, "--no-search"]}.get(name, [name])
    with FakeServices() as services:
        services.point_atlas_at_this(Path())
        services.add(*map(deployment.survey, range(100, 130)), deployment.trial(2))
        demo.add(trial(1), survey(11))
        if name == "build":
            demo.ok(*arguments)
        if name in ("run", "build"):
            demo.ok("import", records)
        if name == "build":
            demo.ok("run")
        last_good_site = files_under("site")

        with chdir(shutil.copytree(".", tmp_path / "unbroken")):
            seconds, _ = launch(arguments)
            expected = results(demo)

        moments, killed = random.Random(name), 0
        while killed < KILLS_OF_EACH_COMMAND:
            # Several kills in a row hit one copy, each on top of what the last one left.
            with chdir(shutil.copytree(".", tmp_path / f"killed-{moments.random()}")):
                for moment in sorted(moments.uniform(0, seconds) for _ in range(7)):
                    worked, in_time = launch(arguments, kill_after=moment)
                    killed, seconds = killed + in_time, seconds if in_time else min(seconds, worked)
                    with Corpus.open(Path()) as corpus:
                        assert not list(damage_in(corpus))
                    assert files_under("site") in (last_good_site, expected[1])
                demo.ok(*arguments)
                assert results(demo) == expected
