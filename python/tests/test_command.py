"""The installed command ends as the native one does."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import CLOCKS, ENDLESS, PATIENCE, ROOT, command

import ninefold


def started(*words):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(["ninefold", *map(str, words)], text=True, **pipes)


def test_it_has_the_version_of_the_crate():
    assert f'\nversion = "{ninefold.__version__}"\n' in (ROOT / "Cargo.toml").read_text()
    assert command("--version", text=True).stdout == f"ninefold {ninefold.__version__}\n"
    module = subprocess.run([sys.executable, "-m", "ninefold", "--help"], capture_output=True, text=True)
    assert "Usage: ninefold <COMMAND>" in module.stdout


@pytest.mark.parametrize(
    ("words", "given", "code", "output"),
    [
        ("solve clocks", CLOCKS, 0, "4 5 8 9\n"),
        ("solve lights", "10", 1, "no solution\n"),
        ("solve clocks", "9 9", 2, ""),
        ("solve clocks --wrap", CLOCKS, 2, ""),
    ],
)
def test_exit_codes(words, given, code, output):
    done = command(*words.split(), input=given, text=True)
    assert (done.returncode, done.stdout) == (code, output)
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_stops_it_with_what_it_has(sent, tmp_path):
    (tmp_path / "board").write_text(ENDLESS)
    with started("count", "tetravex", "board", "--checkpoint", "place", "--time-limit", PATIENCE) as running:
        while not (tmp_path / "place").exists():
            with pytest.raises(subprocess.TimeoutExpired):
                running.wait(0.02)
        running.send_signal(sent)
        output, errors = running.communicate(timeout=PATIENCE)
    assert (running.returncode, output) == (3, "0\n")
    assert "stopped: interrupted" in errors and "Traceback" not in errors


def test_a_closed_pipe_is_quiet():
    Path("board").write_text(ninefold.generate("tetravex", size=4, colors=2, seed=1).text)
    with started("solve", "tetravex", "board", "--all") as running:
        assert running.stdout.readline()
        running.stdout.close()
        assert (running.wait(PATIENCE), running.stderr.read()) == (0, "")


def test_a_closed_stream_is_not_taken_for_a_file(tmp_path):
    script = "ninefold generate clocks -o made >&- 2>&-"
    assert subprocess.run(["sh", "-c", script]).returncode == 0
    assert ninefold.read("clocks", tmp_path / "made").text == (tmp_path / "made").read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_need_not_be_unicode(tmp_path):
    path = tmp_path / os.fsdecode(b"\xff.txt")
    path.write_text(CLOCKS)
    assert (
        command("solve", "clocks", path).stdout
        == ninefold.solve("clocks", path).text.encode()
        == b"4 5 8 9\n"
    )
