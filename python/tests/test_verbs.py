"""Every verb and kind gives what the command gives."""

import json
import math
import pickle
from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import CLOCKS, PLUS, SMALL, command

import ninefold

TEXT_KINDS = [kind for kind in ninefold.KINDS if kind != "jigsaw"]


@pytest.mark.parametrize("kind", TEXT_KINDS)
def test_results_are_the_commands(kind):
    puzzle = ninefold.generate(kind, seed=3)
    assert puzzle.text == command("generate", kind, "--seed", 3, text=True).stdout
    flags = [f"--{name}={value}".removesuffix("=True") for name, value in puzzle.options.items()]
    for verb in ["solve", "count", "read"]:
        result = getattr(ninefold, verb)(kind, puzzle)
        assert f"{result}\n" == command(verb, kind, *flags, input=puzzle.text, text=True).stdout
        printed = json.loads(command(verb, kind, *flags, "--json", input=puzzle.text, text=True).stdout)
        assert result.to_dict() == printed
        assert {name: getattr(result, name) for name in printed} == printed
    assert ninefold.check(kind, puzzle, ninefold.solve(kind, puzzle)).status == "right"


@pytest.mark.parametrize("kind", TEXT_KINDS)
def test_a_result_draws_what_the_command_draws(kind, tmp_path):
    puzzle = ninefold.generate(kind, seed=3)
    flags = [f"--{name}={value}".removesuffix("=True") for name, value in puzzle.options.items()]
    for verb in ["solve", "read"]:
        command(verb, kind, *flags, "-o", "drawn.svg", input=puzzle.text, text=True, check=True)
        svg = getattr(ninefold, verb)(kind, puzzle)._repr_svg_()
        assert svg == (tmp_path / "drawn.svg").read_text()
        assert ElementTree.fromstring(svg).tag.endswith("svg")


def test_saving_a_drawing(tmp_path):
    result = ninefold.solve("clocks", CLOCKS)
    result.save(tmp_path / "clocks.PNG")
    assert (tmp_path / "clocks.PNG").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(ninefold.InputError, match=r"\.svg"):
        result.save("clocks.txt")
    assert not (tmp_path / "clocks.txt").exists()


def test_what_has_no_drawing_shows_as_text():
    count = ninefold.count("clocks", CLOCKS)
    assert (count._repr_svg_(), count._repr_png_()) == (None, None)
    assert repr(count) == "Result(status='counted', count=1, exact=True)"
    with pytest.raises(ninefold.InputError, match="nothing to draw"):
        count.to_svg()


def test_a_count_may_have_more_digits_than_int_reads():
    result = ninefold.count("tetravex", "0000\n" * 1600, size=40)
    factorial = math.factorial(1600)
    assert result.placements == factorial > 10**4300
    assert f"placements={Decimal(factorial):.6e}" in repr(result)


def test_truth_is_the_exit_code():
    assert ninefold.check("clocks", CLOCKS, "4 5 8 9")
    assert not ninefold.check("clocks", CLOCKS, "4 5 8")
    assert not ninefold.solve("lights", "10")
    assert ninefold.count("lights", "10")
    assert not ninefold.solve("tetravex", "1234 5678 1234 5678", best=True)


def test_a_missing_field_names_the_status_and_the_others():
    result = ninefold.solve("lights", "10")
    with pytest.raises(AttributeError, match=r"`no_solution` result has no `presses`.*reason"):
        _ = result.presses
    assert "weights" in dir(result)


def test_notes_spell_options_as_keywords():
    result = ninefold.generate("lights", states=3, wrap=True, seed=1)
    assert result.notes == ["to solve, count or check it, give states=3 wrap=True"]
    assert result.options == {"states": 3, "wrap": True}


def test_a_generated_puzzle_can_have_its_answer():
    puzzles = list(ninefold.generate_cases("lights", cases=3, states=3, seed=1, answer=True))
    assert len({puzzle.answer for puzzle in puzzles}) == 3
    assert all(ninefold.check("lights", puzzle, puzzle.answer) for puzzle in puzzles)
    whole = command("generate", "lights", "--cases=3", "--states=3", "--seed=1", text=True).stdout
    assert "".join(puzzle.text for puzzle in puzzles) == whole


def test_several_generated_cases_are_one_file():
    made = ninefold.generate("lights", cases=3, size=3, seed=1)
    assert made.text == command("generate", "lights", "--cases=3", "--size=3", "--seed=1", text=True).stdout
    assert (made.status, made.cases) == ("generated", 3)
    assert (
        list(ninefold.solve_cases("lights", made))[2].presses
        == ninefold.solve("lights", made.results[2]).presses
    )


def test_a_book_is_the_commands():
    made = ninefold.generate("edges", size=3, seed=1, cases=2, title="Two", output=Path("module.pdf"))
    command(
        "generate",
        "edges",
        "--size=3",
        "--seed=1",
        "--cases=2",
        "--title=Two",
        "-o",
        "command.pdf",
        check=True,
    )
    assert made.cases == 2 and Path("module.pdf").read_bytes() == Path("command.pdf").read_bytes()
    assert ninefold.solve("lights", "11\n10", size=(2, 1), output="solved.pdf").status == "no_solution"
    assert Path("solved.pdf").read_bytes().startswith(b"%PDF")
    for options, message in [
        ({"title": "Two"}, 'output="book.pdf"'),
        ({"output": "book.png"}, "name a .pdf file"),
        ({"output": "nowhere/book.pdf"}, "cannot write nowhere/book.pdf"),
    ]:
        with pytest.raises(ninefold.InputError, match=message):
            ninefold.generate("clocks", **options)


def test_a_suite_is_written_and_valid():
    made = ninefold.generate("clocks", suite=Path("tests"), seed=1)
    assert [f"{test.name}.in" for test in made.results] == sorted(
        path.name for path in Path().glob("tests/*.in")
    )
    assert all(ninefold.validate("clocks", path) for path in Path().glob("tests/*.in"))
    invalid = ninefold.validate("clocks", "9 9")
    assert (bool(invalid), invalid.status, invalid.line) == (False, "invalid", 1)


def test_shards_merge():
    (board := Path("board")).write_text(SMALL)
    shards = [ninefold.count("edges", board, shard=(part, 2)) for part in (1, 2)]
    whole = ninefold.count("edges", board)
    assert ninefold.merge(shards, puzzle=board) == ninefold.merge(*shards) == whole


def test_results_and_errors_can_be_pickled():
    result = ninefold.solve("lights", PLUS)
    copy = pickle.loads(pickle.dumps(result))
    assert (copy, str(copy), repr(copy), copy.presses) == (result, str(result), repr(result), result.presses)
    with pytest.raises(ninefold.InputError) as raised:
        ninefold.solve("clocks", "9 9 12\n6 6 7\n6 3 6")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (str(error), error.line) == (str(raised.value), 2)
    assert pickle.loads(pickle.dumps(ninefold.solve)) is ninefold.solve


@pytest.mark.parametrize("kind", ["tetravex", "lights"])
def test_a_generated_file_has_all_its_answers(kind):
    made = ninefold.generate(kind, cases=3, seed=1, answer=True)
    assert [verdict.status for verdict in ninefold.check_cases(kind, made, made.answer)] == ["right"] * 3
    assert (made.seed, made.puzzle) == (1, f"{made}\n")
    with pytest.raises(ninefold.ArgumentError, match="give True"):
        ninefold.generate(kind, answer="answers.txt")


def test_a_book_of_all_solutions_is_written_at_once():
    listed = ninefold.solve("tetravex", "0000 0000 0000 1000", all=True, output="all.pdf")
    assert len(listed.results) > 1 and Path("all.pdf").read_bytes().startswith(b"%PDF")
