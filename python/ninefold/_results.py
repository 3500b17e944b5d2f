"""One report, with the fields of its JSON as attributes. They are unpacked on first use."""

import json
import os
from collections.abc import Container
from decimal import Decimal
from typing import TYPE_CHECKING, Any, cast

from . import _arrays
from ._errors import InputError
from ._native import Picture, Run, Sketch

if TYPE_CHECKING:
    from ._native import Record

# What the command exits with 1 or 3 for.
_UNSUCCESSFUL = frozenset({"no_solution", "wrong", "invalid", "best", "stopped"})
_PUZZLES = ("generated", "read")
# About how many characters of each field a `repr` shows.
_ROOM = 100
_DECODER = json.JSONDecoder()


class Result:
    """What the command prints for one case.

    Each field of `--json` is an attribute, and `str(result)` is the answer as text. A result is true where
    the command would exit with 0. It can be given to another call as a puzzle, an answer or a picture.
    """

    __module__ = "ninefold"

    case: int
    """The number of the case, from 1."""
    status: str
    """Such as `solved`, `no_solution`, `stopped`, `counted`, `right` or `wrong`."""
    json: str
    """The line that `--json` prints."""
    text: str
    """This result's part of the command's output, line breaks and all."""
    notes: list[str]
    """What the command would have said on standard error by now."""
    options: dict[str, Any]
    """After `generate` or `read`: the options that the puzzle needs, since its text doesn't have them."""

    def __init__(self, record: "Record", run: Run, levels: _arrays.Levels) -> None:
        self.case, self.status, self.json, self.text, self._art = record
        self._run, self._levels = run, levels

    @staticmethod
    def _of_several(results: "list[Result]") -> "Result":
        """It has the status of the first that failed, if any did."""
        gravest, text = min(results, key=bool), "".join(result.text for result in results)
        fields = json.dumps({"status": gravest.status, "cases": len(results)})
        whole = Result((1, gravest.status, fields, text, None), gravest._run, gravest._levels)
        whole.__dict__["results"] = results
        if whole.status == "generated":
            whole.__dict__.update(seed=gravest.seed, puzzle=text)
            answers = [getattr(result, "answer", "") for result in results]
            if any(answers):
                # An answer of several lines has a blank one after it, as in the command's file.
                whole.__dict__["answer"] = ("\n\n" if "\n" in "".join(answers) else "\n").join(answers)
        return whole

    def _needs(self, known: Container[str]) -> dict[str, Any]:
        """If it is a puzzle, those of its options that a verb has."""
        needed = self.options if self.status in _PUZZLES else {}
        return {name.replace("-", "_"): value for name, value in needed.items() if name in known}

    def to_dict(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        try:
            return cast("dict[str, Any]", _DECODER.raw_decode(self.json)[0])
        except ValueError:
            # `int` refuses a string of over 4,300 digits.
            return dict(json.loads(self.json, parse_int=lambda digits: int(Decimal(digits))))

    def to_svg(self) -> str:
        """The drawing or the picture, as an SVG document."""
        return self._encode("svg").decode()

    def to_png(self) -> bytes:
        """The drawing or the picture, as a PNG file."""
        return self._encode("png")

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the drawing or the picture, in the format that the name ends in."""
        content = self._encode(os.path.splitext(path)[1][1:].lower())
        with open(path, "wb") as file:
            file.write(content)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        known = self.__dict__
        known.update(self.to_dict() | known)
        if name not in known:
            known[name] = self._extra(name)
        return known[name]

    def _extra(self, name: str) -> Any:
        """An attribute that is no field of the JSON."""
        if name == "notes":
            return [remark for _, remark in self._run.remarks]
        if name == "options":
            return needs(self._run.needs)
        if name == "answer" and self._run and (answer := self._run.answer(self.case)) is not None:
            return answer.strip("\n")
        if name == "picture" and isinstance(self._art, (Picture, tuple)):
            return _arrays.to_array(self._picture(), self._levels)
        if name == "tiles" and isinstance(self._art, tuple):
            return [_arrays.to_array(tile, self._levels) for tile in self._art[1]]
        raise AttributeError(
            f"this `{self.status}` result has no `{name}`; it has {', '.join(self.to_dict())}"
        )

    def _picture(self) -> Picture:
        picture = self._art[0] if isinstance(self._art, tuple) else self._art
        if not isinstance(picture, Picture):
            raise InputError(f"this `{self.status}` result has no picture", "give the result of a jigsaw")
        return picture

    def _encode(self, extension: str) -> bytes:
        art = self._art[0] if isinstance(self._art, tuple) else self._art
        if art is None:
            remedy = "draw a puzzle or an answer that was not pickled; str(result) is the text"
            raise InputError(f"this `{self.status}` result has nothing to draw", remedy)
        return art.encode(extension)

    # For notebooks, which show the `repr` of what can't be drawn.
    def _repr_svg_(self) -> str | None:
        try:
            return self.to_svg() if isinstance(self._art, Sketch) else None
        except InputError:
            return None

    def _repr_png_(self) -> bytes | None:
        return _arrays.preview(self._picture()) if isinstance(self._art, (Picture, tuple)) else None

    def __str__(self) -> str:
        # The first of several puzzles has the text of them all.
        text: str = self.to_dict().get("puzzle", self.text) if self.status in _PUZZLES else self.text
        return text.strip("\n")

    def __repr__(self) -> str:
        fields = {"status": self.status} | self.to_dict() | ({"notes": self.notes} if self.notes else {})
        if fields.get("case") == 1:
            del fields["case"]
        return f"Result({', '.join(f'{name}={_abridged(value, _ROOM)}' for name, value in fields.items())})"

    def __bool__(self) -> bool:
        return self.status not in _UNSUCCESSFUL

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and (self.json, str(self)) == (other.json, str(other))

    def __hash__(self) -> int:
        return hash(self.json)

    def __dir__(self) -> list[str]:
        arrays = {Picture: ["picture"], tuple: ["picture", "tiles"]}.get(type(self._art), [])
        return [*{*super().__dir__(), *self.to_dict(), "notes", "options", *arrays}]

    def __getstate__(self) -> dict[str, Any]:
        """All but the run and the drawing, which are native."""
        for name in ("notes", "options", "answer"):
            hasattr(self, name)
        return self.__dict__ | {
            "_run": None,
            "_art": self._art if isinstance(self._art, (Picture, tuple)) else None,
        }


def needs(flags: list[tuple[str, str]]) -> dict[str, Any]:
    """Flags as keyword arguments."""
    values: dict[str, list[Any]] = {}
    for name, text in flags:
        is_number = text.isdecimal() and str(int(text)) == text
        values.setdefault(name.replace("-", "_"), []).append(
            int(text) if is_number else text == "true" or text
        )
    return {name: each[0] if len(each) == 1 else each for name, each in values.items()}


def _abridged(value: Any, room: int) -> str:
    if isinstance(value, list):
        items: list[str] = []
        for item in value:
            if room <= 0:
                return f"[{', '.join([*items, '...'])}]"
            items.append(_abridged(item, room))
            room -= len(items[-1]) + 2
        return f"[{', '.join(items)}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {_abridged(item, room)}" for key, item in value.items()) + "}"
    if isinstance(value, int) and value > 10**_ROOM:
        return f"{Decimal(value):.6e}"
    return f"{value[: 2 * _ROOM]!r}..." if isinstance(value, str) and len(value) > 2 * _ROOM else repr(value)
