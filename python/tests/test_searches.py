"""Streams, and what happens while a search runs: the GIL, limits, progress, Ctrl-C and panics."""

import _thread
import itertools
import json
import os
import signal
import threading
import time
from pathlib import Path

import pytest
from helpers import CLOCKS, ENDLESS, PATIENCE, SMALL, command, python

import ninefold
from ninefold import _call, _native

# On the calling thread, on a thread for its large input, and as a stream.
WAYS = {
    "alone": lambda **options: ninefold.count("tetravex", ENDLESS, threads=1, **options),
    "threads": lambda **options: ninefold.solve("tetravex", ENDLESS, threads=4, **options),
    "best": lambda **options: ninefold.solve("tetravex", ENDLESS, best=True, memory="16M", **options),
    "large": lambda **options: ninefold.solve("tetravex", ENDLESS + "\n" * 70_000, **options),
    "stream": lambda **options: next(ninefold.solve_cases("tetravex", ENDLESS, **options)),
}
every_way = pytest.mark.parametrize("search", WAYS.values(), ids=WAYS)


def threads():
    return set(os.listdir("/proc/self/task"))


def test_cases_come_in_order():
    results = ninefold.solve_cases("lights", "110 100 001 011 " * 100, size=(3, 2))
    assert iter(results) is results and results.cases == 200
    first, second, *rest = results
    assert (str(first), str(second), second.text) == ("1 0 0\n0 0 0", "0 0 0\n0 0 1", "\n0 0 0\n0 0 1\n")
    assert [result.case for result in rest] == list(range(3, 201))
    assert next(results, None) is None


def test_a_case_comes_before_the_next_is_solved():
    tiles = ENDLESS.splitlines()[-17 * 17 :]
    with ninefold.solve_cases("tetravex", ["1 1", "1 2 3 4", "17 17", *tiles]) as results:
        assert (results.cases, next(results).tiles) == (2, [1])
    assert list(results) == []


def test_bad_input_is_refused_before_the_first_result():
    with pytest.raises(ninefold.InputError):
        ninefold.solve_cases("clocks", CLOCKS + "9 9")


def test_all_solutions_are_the_commands():
    (board := Path("board")).write_text(SMALL)
    listed = [result.json for result in ninefold.solve("edges", board, all=True)]
    assert listed == command("solve", "edges", board, "--all", "--json", text=True).stdout.splitlines()
    assert len(listed) == ninefold.count("edges", board).count > 1
    assert list(ninefold.solve("tetravex", "1234 5678 1234 5678", all=True)) == []


def test_a_long_list_can_be_left_and_says_when_it_is_stopped():
    board = ninefold.generate("tetravex", size=4, colors=2, seed=1)
    assert len(set(itertools.islice(ninefold.solve("tetravex", board, all=True), 200))) == 200
    assert list(ninefold.solve("tetravex", board, all=True, time_limit=0))[-1].status == "stopped"


@pytest.mark.skipif(not os.path.isdir("/proc/self/task"), reason="counts threads")
def test_dropping_an_iterator_ends_its_search():
    before, deadline = threads(), time.monotonic() + PATIENCE
    results = ninefold.solve_cases("tetravex", ENDLESS)
    assert threads() - before
    del results
    while threads() - before and time.monotonic() < deadline:
        time.sleep(0.01)
    assert not threads() - before


@every_way
def test_a_time_limit_stops(search):
    result = search(time_limit=0.1)
    assert result.status == "stopped" and not result
    assert "unproven" in "".join(result.notes) or search is WAYS["stream"]


def test_generate_says_that_it_stopped():
    assert ninefold.generate("tetravex", cases=3, time_limit=0).status == "stopped"


@every_way
def test_progress_comes_on_the_calling_thread_and_may_raise(search):
    seen = []

    def watch(progress):
        # The clock starts once the input is read.
        if progress.seconds:
            seen.append((threading.current_thread(), progress))
        assert ninefold.solve("clocks", CLOCKS).moves == [4, 5, 8, 9]
        if len(seen) == 3:
            raise LookupError

    with pytest.raises(LookupError):
        search(progress=watch, time_limit=PATIENCE)
    assert [thread for thread, _ in seen] == [threading.current_thread()] * 3
    assert seen[0][1].seconds < seen[2][1].seconds < PATIENCE


def test_progress_has_the_best_so_far():
    def watch(progress):
        if progress.best:
            raise LookupError(progress)

    with pytest.raises(LookupError) as raised:
        WAYS["best"](progress=watch, time_limit=PATIENCE)
    assert raised.value.args[0].best < raised.value.args[0].out_of == 544


@every_way
@pytest.mark.parametrize("press", [lambda: signal.raise_signal(signal.SIGINT), _thread.interrupt_main])
def test_ctrl_c(search, press):
    """The timer's thread can press it only if the search has released the GIL."""
    start, timer = time.monotonic(), threading.Timer(0.2, press)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        search(time_limit=PATIENCE)
    assert time.monotonic() - start < PATIENCE


def test_ctrl_c_ends_a_wait_for_input():
    os.mkfifo("pipe")
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, _thread.interrupt_main).start()
        ninefold.solve("clocks", Path("pipe"))
    Path("pipe").write_text("")


def test_the_interpreter_exits_while_searches_run():
    script = f"""if True:
        import ninefold, threading
        left = ninefold.solve_cases("tetravex", {ENDLESS!r})
        begun = threading.Event()
        search = lambda: ninefold.solve("tetravex", {ENDLESS!r}, progress=lambda _: begun.set())
        threading.Thread(target=search, daemon=True).start()
        print(begun.wait())
    """
    assert python(script) == "True\n"


def test_a_checkpoint_is_shared_with_the_command():
    (board := Path("board")).write_text(SMALL)
    whole = ninefold.count("edges", board, checkpoint=Path("place"))
    assert json.loads(Path("place").read_text())["ninefold_checkpoint"] == 1
    assert whole == ninefold.count("edges", board)
    assert command("count", "edges", board, "--checkpoint", "place", text=True).stdout == whole.text
    assert sorted(os.listdir()) == ["board", "place", "puzzles"]
    with pytest.raises(ninefold.InputError, match="cannot write nowhere/place"):
        ninefold.count("edges", board, checkpoint="nowhere/place")


@every_way
def test_a_panic_is_an_exception(search, monkeypatch):
    def sabotaged():
        run = _native.Run()
        run.sabotage()
        return run

    with monkeypatch.context() as patch, pytest.raises(ninefold.InternalError, match="a test asked"):
        patch.setattr(_call, "Run", sabotaged)
        search()
    assert ninefold.solve("clocks", CLOCKS)
