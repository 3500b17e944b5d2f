"""The forms that inputs and options may take, and the errors for those that they may not."""

import io
from pathlib import Path

import numpy as np
import pytest
from helpers import CLOCKS, PLUS, PUZZLES, SMALL
from PIL import Image

import ninefold


@pytest.mark.parametrize(
    "board",
    [
        "010/111/010",
        b"010\n111\n010",
        "010\r\n111\r\n010".encode("utf-16"),
        io.StringIO("010\n111\n010\n"),
        ["010\n", "111\n", "010\n"],
        [list(".#."), list("###"), list(".#.")],
        tuple(map(tuple, PLUS)),
        (iter(row) for row in PLUS),
        list(np.array(PLUS)),
        *(np.array(PLUS, dtype) for dtype in [bool, "uint8", ">i4", float]),
    ],
)
def test_forms_of_a_board(board):
    assert ninefold.solve("lights", board).presses == [[0, 0, 0], [0, 1, 0], [0, 0, 0]]


def test_rows_are_not_columns_and_none_is_a_hole():
    for board in [[[1, None, 0], [0, 1, 1]], np.ma.masked_equal([[1, 9, 0], [0, 1, 1]], 9)]:
        assert str(ninefold.read("lights", board)) == "1 _ 0\n0 1 1"


def test_tiles_photos_and_names():
    tiles = np.loadtxt(PUZZLES / "framed.txt", int, skiprows=2)
    from_file = ninefold.read("edges", PUZZLES / "framed.txt")
    assert ninefold.read("edges", tiles) == ninefold.read("edges", tiles.reshape(6, 6, 4)) == from_file
    photos = np.loadtxt(PUZZLES / "photos.txt", int).reshape(9, 4, 4)
    picture = ninefold.solve("photos", photos).picture
    assert picture == ninefold.solve("photos", PUZZLES / "photos.txt").picture
    assert ninefold.check("photos", photos, np.array(picture))
    named = ninefold.read("edges", [["sky blue", "red", "a,b", "red"]] * 4)
    assert str(named).splitlines()[1:] == ["sky blue;red;a,b;red"] * 4


def test_a_stack_of_boards_is_never_read_as_one():
    stack = np.array([PLUS, PLUS])
    with pytest.raises(ninefold.InputError, match='size="3x3"'):
        ninefold.solve_cases("lights", stack)
    assert [result.length for result in ninefold.solve_cases("lights", stack, size=3)] == [1, 1]


def test_a_dict_is_a_file_of_dials():
    statues = {
        "moves": {"gold": ["lion", "stag"], "iron": ("stag", "bear"), "wood": ["bear", "owl"]},
        "dials": ["lion", "stag", "bear", "owl"],
        "positions": ["north", "east", "south", "west"],
        "start": ["east", "north", "west", "south"],
        "goal": ["north", "north", "north", "?"],
        "backward": True,
        "uses": np.int64(1),
    }
    statues["moves"]["stone"] = {"lion": 2, "owl": 1}
    assert ninefold.read("dials", statues) == ninefold.read("dials", PUZZLES / "statues.toml")
    assert ninefold.check("dials", statues, ninefold.solve("dials", statues).moves)


def test_an_image_is_a_screenshot():
    board = np.array([[1, 0, 0, 1], [0, 1, 1, 0], [0, 0, 1, 0], [1, 0, 0, 0]])
    cell = np.pad(np.ones((34, 34), int), 3)
    gray = np.pad(np.kron(board * 170 + 70, cell), 20).astype("uint8")
    image = Image.fromarray(gray)
    image.save("board.png")
    assert ninefold.read("lights", image) == ninefold.read("lights", Path("board.png"))
    assert ninefold.read("lights", image).puzzle == ninefold.read("lights", board).puzzle


@pytest.mark.parametrize(
    ("given", "understood"),
    [
        ({"locked": (1, 2)}, {"locked": ["1,2"]}),
        ({"locked": [(1, 2), "3,1"]}, {"locked": ["1,2", "3,1"]}),
        ({"locked": np.array([[1, 2], [3, 1]])}, {"locked": ["1,2", "3,1"]}),
        ({"locked": [], "goal": None, "wrap": False}, {}),
        (
            {"wrap": np.True_, "backward": 1, "states": np.int8(3)},
            {"wrap": True, "backward": True, "states": 3},
        ),
        ({"goal": [[1, 1, 0], [1, "?", 1], [1, 1, 1]]}, {"goal": "110/1?1/111"}),
        ({"pattern": ["100", "010", "001"]}, {"pattern": "100/010/001"}),
        ({"pattern": np.eye(3)}, {"pattern": "100/010/001"}),
        ({"goal": Path("goal.txt")}, {"goal": "100/000/000"}),
        ({"symbols": ["0", "1", "2"], "time_limit": 60.5}, {"states": 3}),
    ],
)
def test_forms_of_options(given, understood):
    Path("goal.txt").write_text("100\n000\n000\n")
    assert ninefold.read("lights", PLUS, **given).options == understood


def test_an_option_in_parts():
    (board := Path("board")).write_text(SMALL)
    first = ninefold.solve("edges", board)
    clue = (1, 2, first.layout[0][1]["tile"], first.layout[0][1]["turns"])
    written = ninefold.count("edges", board, size="3x3", fix="{},{}={}/{}".format(*clue))
    assert ninefold.count("edges", board, size=first.size, fix=[clue]) == written
    assert 0 < written.boards < ninefold.count("edges", board).boards


def test_a_result_stands_for_a_file():
    (board := Path("board")).write_text(SMALL)
    assert ninefold.solve("edges", board, best=True, from_=ninefold.solve("edges", board)).matched == 12
    with pytest.raises(ninefold.InputError, match="<from_>"):
        ninefold.solve("edges", board, best=True, from_=ninefold.solve("clocks", CLOCKS))


def test_an_error_has_its_place():
    Path("bad.txt").write_text("9 9 12\n6 6 7\n6 3 6\n")
    with pytest.raises(ValueError, match=r"^bad\.txt:2:5: ") as raised:
        ninefold.solve("clocks", Path("bad.txt"))
    error = raised.value
    assert (type(error), error.file, error.line, error.column) == (ninefold.InputError, "bad.txt", 2, 5)
    assert error.cause in str(error) and f"help: {error.remedy}" in str(error)


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("lights", PLUS), {"sates": 3}, "did you mean `states`"),
        (("lights", PLUS), {"timelimit": 3}, "did you mean `time_limit`"),
        (("lights", PLUS), {"states": 1}, "states can't be `1`"),
        (("lights", PLUS), {"states": [2, 3]}, "give an int"),
        (("lights", PLUS), {"size": (3, 3, 3)}, "give WxH"),
        (("lights", PLUS), {"progress": True}, "give a function"),
        (("edges", "0000"), {"all": True, "any": True}, "all=True cannot be used with any=True"),
        (("light", PLUS), {}, "did you mean `lights`"),
        ((PLUS,), {}, "the kind is missing"),
        (("lights",), {}, "takes the puzzle"),
        (("lights", PLUS, 2), {}, "takes the puzzle"),
        (("lights", None), {}, "None can't be read"),
        (("lights", [[0, 1], [1]]), {}, "row 2 has 1 cell"),
        (("lights", [[0, 1], [], [1, 1]]), {}, "where a row should"),
        (("lights", [[0, 1], 1]), {}, "where a row should"),
        (("lights", [[0, [1]]]), {}, "where a cell should"),
        (("lights", [[0, "1\n1"]]), {}, "can't be a cell"),
        (("lights", [[0, 0.5]]), {}, "`0.5` is not a state"),
        (("lights", Path("missing.txt")), {}, "cannot read missing.txt"),
        (("lights", "puzzles/lights.txt"), {}, r"give Path\('puzzles/lights.txt'\)"),
        (("clocks", CLOCKS * 2), {}, r"has 2\n.*solve_cases"),
    ],
)
def test_refusals(arguments, options, message):
    with pytest.raises(ninefold.InputError, match=message):
        ninefold.solve(*arguments, **options)


def test_an_unknown_option_is_a_type_error_too():
    with pytest.raises(TypeError):
        ninefold.count("clocks", CLOCKS, size=3)


def test_rows_are_never_a_size_and_share_their_separator():
    with pytest.raises(ninefold.InputError, match="`2` is not a state"):
        ninefold.solve("lights", np.array([[2, 2], [0, 1], [1, 1]]))
    assert str(ninefold.read("lights", [[0, None], [1, 1]])) == "0 _\n1 1"
    assert str(ninefold.read("lights", [list("..."), list(".#."), list("...")])) == "0 0 0\n0 1 0\n0 0 0"
