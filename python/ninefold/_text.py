"""Writes lists, arrays and dicts as the text that the library reads."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from numbers import Integral
from typing import Any

from ._errors import ArgumentError, InputError

_NUMBERS = {number: str(number) for number in range(256)}
_NARROW = re.compile(r"([\d_]+ [\d_]+\n)+[\d_]+ [\d_]+")


def plain(value: Any) -> Any:
    """A list for anything that has items, and a number of Python's for one of NumPy's."""
    if isinstance(value, (list, int, str, bytes, Mapping, set, frozenset)):
        return value
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__array__"):
        return value.__array__().tolist()
    return list(value) if isinstance(value, Iterable) else value


def is_nested(items: list[Any]) -> bool:
    return bool(items) and isinstance(items[0], Iterable) and not isinstance(items[0], (str, bytes, Mapping))


def word(value: Any) -> str:
    """One cell. Any that is not a plain word is quoted, so that it stays one."""
    value = plain(value)
    if value is None:
        return "_"
    if isinstance(value, Integral) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    if isinstance(value, float):
        return str(value)
    if isinstance(value, str):
        if not value.strip() or '"' in value or len(value.splitlines()) > 1:
            raise InputError(
                f"{value!r} can't be a cell", "give a number, or a name on one line with no quotes"
            )
        is_plain = value.split() == [value] and "," not in value and ";" not in value and value[0] != "#"
        return value if is_plain else f'"{value}"'
    raise ArgumentError(
        f"{value!r:.60} stands where a cell should",
        "give numbers or strings, nested to one depth; or a result itself rather than one of its fields",
    )


def _lines(rows: list[Any]) -> str:
    """Quoted cells need commas, and then every row has them."""
    table = [_words(plain(row)) for row in rows]
    between = "," if any(each.startswith('"') for words in table for each in words) else " "
    return "\n".join([between.join(words) for words in table])


def _words(cells: Any) -> list[str]:
    if not (isinstance(cells, list) and cells):
        raise ArgumentError(f"{cells!r:.60} stands where a row should", "nest all the cells to one depth")
    return [str(cell) if type(cell) is int else word(cell) for cell in cells]


def grid(items: list[Any]) -> str:
    """Cells as a line, rows as lines, and grids with a blank line between them."""
    if set(map(type, items)) == {list} and all(items):
        # Rows of small numbers are the usual, and far quicker to look up than to test one by one.
        with suppress(KeyError, TypeError):
            return "\n".join([" ".join([_NUMBERS[cell] for cell in row]) for row in items])
    items = [plain(item) for item in items]
    if not is_nested(items):
        return _lines([items]) if items else ""
    if not is_nested(items[0]):
        return _lines(items)
    return "\n\n".join(map(_block, items))


def puzzle_grid(items: list[Any]) -> str:
    """Without brackets, a first row of two numbers could be taken for a size."""
    text = grid(items)
    return _bracketed(text) if _NARROW.fullmatch(text) else text


def _block(rows: Any) -> str:
    """Brackets keep grids of numbers apart. Among characters they would be cells."""
    if not (isinstance(rows, list) and is_nested(rows)):
        raise ArgumentError(f"{rows!r:.60} stands where a grid should", "nest all the cells to one depth")
    text = grid(rows)
    is_numbers = not text.strip("0123456789_- \n")
    return _bracketed(text) if is_numbers else text


def _bracketed(numbers: str) -> str:
    return "[[" + numbers.replace("\n", "],\n[").replace(" ", ",") + "]]"


def toml(table: Mapping[Any, Any]) -> str:
    """An entry a line. Tables come last, since each holds all the lines below it."""
    tables = {key: value for key, value in table.items() if isinstance(value, Mapping)}
    lines = [_entry(key, value) for key, value in table.items() if key not in tables and value is not None]
    for key, entries in tables.items():
        lines += [f"[{_value(str(key))}]", *(_entry(*entry) for entry in entries.items())]
    return "\n".join(lines)


def _entry(key: object, value: object) -> str:
    return f"{_value(str(key))} = {_value(value)}"


def _value(value: Any) -> str:
    value = plain(value)
    if isinstance(value, Mapping):
        return "{" + ", ".join(_entry(*entry) for entry in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, (str, bool)) else word(value)
