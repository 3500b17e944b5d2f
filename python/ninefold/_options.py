"""Writes keyword arguments as the command's flags would have them."""

import os
import re
from typing import Any

from . import _text
from ._errors import ArgumentError, suggestion
from ._native import OptionSpec
from ._registry import Action
from ._results import Result


def flags(action: Action, options: dict[str, Any]) -> tuple[list[tuple[str, str]], list[tuple[str, bytes]]]:
    """Each option's name and value; and the name and content of each file for which a result was given."""
    pairs, attachments = [], []
    for keyword, value in options.items():
        option = action.options.get(keyword) or _refuse(action, keyword)
        if type(value) in (int, str) and option.value_name:
            pairs.append((option.name, str(value)))
        elif isinstance(value, Result) and takes_file(option):
            # A picture's JSON has all that is needed to lay it out again, which its text has not.
            content = value.json if any(is_picture for is_picture, _ in action.places) else f"{value}\n"
            pairs.append((option.name, f"<{keyword}>"))
            attachments.append((f"<{keyword}>", content.encode()))
        elif value is not None:
            pairs += [(option.name, _written(option, each)) for each in _each(option, _text.plain(value))]
    return pairs, attachments


def book(path: object) -> str:
    name = os.fsdecode(path) if isinstance(path, (str, os.PathLike)) else ""
    if not name.lower().endswith(".pdf"):
        raise ArgumentError(
            f"output can't be {path!r:.60}", "name a .pdf file; `result.save` writes a picture"
        )
    return name


def takes_file(option: OptionSpec) -> bool:
    return option.value_name in ("FILE", "FOLDER")


def marks(option: OptionSpec) -> list[str]:
    """What stands between the parts of a value: `x` for `WxH`, or `,` and `=` for `ROW,COL=TILE`."""
    return re.findall("[^A-Z]+", option.value_name)


def _each(option: OptionSpec, value: Any) -> list[Any]:
    """A list repeats an option that may be repeated, unless it holds the numbers of one value."""
    if option.is_repeated and isinstance(value, dict):
        return [list(entry) for entry in value.items()]
    if not (option.is_repeated and isinstance(value, (list, set, frozenset))):
        return [value]
    items = [_text.plain(item) for item in value]
    is_one = isinstance(value, list) and items and marks(option) and isinstance(items[0], int)
    return [items] if is_one else items


def _written(option: OptionSpec, value: Any) -> str:
    if isinstance(value, bool) or (option.value_type == "switch" and value in (0, 1)):
        return "true" if value else "false"
    if isinstance(value, (str, Result)):
        return str(value)
    if isinstance(value, (int, float)):
        return _text.word(value)
    if isinstance(value, os.PathLike):
        return ("" if takes_file(option) or marks(option) else "@") + os.fsdecode(value)
    if isinstance(value, dict) and value.keys() == {"width", "height"}:
        value = [value["width"], value["height"]]
    if isinstance(value, list) and option.value_type == "text":
        between = marks(option)
        if _text.is_nested(value) and not between:
            return _text.grid(value)
        if not between:
            return ("" if option.value_name == "CHARACTERS" else ",").join(map(_text.word, value))
        if len(value) <= len(between) + 1:
            return "".join(
                mark + _written(option, _text.plain(part))
                for mark, part in zip(["", *between], value, strict=False)
            )
    form = {"switch": "True or False", "number": "an int"}.get(option.value_type, option.value_name)
    raise ArgumentError(f"{option.keyword} can't be {value!r:.60}", f"give {form}")


def _refuse(action: Action, keyword: str) -> OptionSpec:
    known = [option.keyword for option in action.offered] + ["progress"]
    known += ["answer"] * action.has_answers + ["output"] * action.makes_books
    raise ArgumentError(
        f"{action} has no option `{keyword}`{suggestion(keyword, known)}",
        f"its options are {', '.join(known)}",
    )
