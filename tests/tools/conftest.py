import json
from dataclasses import dataclass

import pytest

from meisterbauer.cli import main


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json_lines(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def screens(self):
        (document,) = self.json_lines
        return document["screens"]


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Runs `meisterbauer` in this process, in an empty folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as exit_info:
            main([str(argument) for argument in arguments])
        return Outcome(exit_info.value.code, *capsys.readouterr())

    return run
