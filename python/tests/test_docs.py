"""The manual's examples, the docstrings and the type stubs."""

import doctest
import keyword
import re
import runpy
from pathlib import Path

import pytest
from helpers import ROOT
from mypy import api as mypy

import ninefold
from ninefold import _native

PAGES = [page for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")] if "```py" in page.read_text()]


def test_the_package_is_an_installed_one():
    assert ROOT / "python" not in Path(ninefold.__file__).parents
    assert Path(ninefold.__file__).with_name("py.typed").exists()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manuals_examples(page):
    text = page.read_text()
    for script in re.findall("```python\n(.*?)```", text, re.DOTALL):
        exec(script, {})
    sessions = "\n".join(re.findall("```pycon\n(.*?)```", text, re.DOTALL))
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(sessions, {}, page.name, None, 0)
    )
    assert (failed, tried) == (0, sessions.count(">>> "))


def test_the_packages_own_example():
    assert doctest.testmod(ninefold)[:2] == (0, 2)


def test_every_option_is_a_keyword_in_its_verbs_docstring():
    for action in _native.actions():
        for option in action.options:
            assert option.keyword.isidentifier() and not keyword.iskeyword(option.keyword)
            assert option.keyword != "progress"
            assert option.is_hidden or f"    {option.keyword}=" in getattr(ninefold, action.verb).__doc__


def test_the_stubs_are_up_to_date():
    made = runpy.run_path(str(ROOT / "python/scripts/make_stubs.py"))["stubs"]()
    assert Path(ninefold.__file__).with_suffix(".pyi").read_text() == made, "run `.ci/python stubs`"


def test_the_stubs_tell_right_from_wrong():
    script = """if True:
        from pathlib import Path
        import ninefold
        result: ninefold.Result = ninefold.solve("lights", [[1]], states=3, locked=[(1, 1)], time_limit=0.5)
        status: str = result.status
        listed: ninefold.Results = ninefold.solve("edges", Path("x"), all=True, size=(3, 3))
        ninefold.check(ninefold.KINDS[0], "", result, progress=lambda progress: progress.done)
        ninefold.merge(ninefold.count_cases("edges", "", shard="1/2"), puzzle=Path("x"))
        ninefold.solve("lights", "", sates=3)  # wrong
        ninefold.solve("lights", "", states="3")  # wrong
        ninefold.solve("clocks", "", states=3)  # wrong
        ninefold.solve("rubiks-clock", "", notation="cube")  # wrong
    """
    report = mypy.run(["--strict", "-c", script])[0]
    wrong = {str(number) for number, line in enumerate(script.splitlines(), 1) if line.endswith("# wrong")}
    assert set(re.findall(r":(\d+): error", report)) == wrong, report
