"""What several files of tests share."""

import subprocess
import sys
from pathlib import Path

import ninefold

ROOT = Path(__file__).parents[2]
PUZZLES = ROOT / "puzzles"
CLOCKS = "9 9 12\n6 6 6\n6 3 6\n"
PLUS = [[0, 1, 0], [1, 1, 1], [0, 1, 0]]
# Only so that a search which fails to stop fails its test.
PATIENCE = 120


def command(*words, **settings):
    return subprocess.run(["ninefold", *map(str, words)], capture_output=True, timeout=PATIENCE, **settings)


def python(script):
    """Runs a script in an interpreter of its own, and returns its output."""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 0, done.stderr
    return done.stdout


# A board of `tetravex` that can be neither solved nor counted, and one of `edges` with a few dozen solutions.
ENDLESS = ninefold.generate("tetravex", size=17, colors=17, seed=1).text
SMALL = ninefold.generate("edges", size=3, colors=3, seed=1).text
