"""The tests run against an installed package, in a folder of their own that has the repository's puzzles."""

import signal

import pytest
from helpers import ROOT


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    (tmp_path / "puzzles").symlink_to(ROOT / "puzzles")
    monkeypatch.chdir(tmp_path)


# A shell starts its background jobs with Ctrl-C ignored, and `nohup` with hangups ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
