"""Turns a call's positional arguments into a request's inputs: bytes, paths and pictures, each named."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from . import _arrays, _text
from ._arrays import Levels
from ._errors import ArgumentError
from ._native import Picture
from ._registry import Action
from ._results import Result

if TYPE_CHECKING:
    from ._native import Input

AS_GIVEN = Levels()


def gather(action: Action, arguments: tuple[Any, ...]) -> tuple[list["Input"], Levels]:
    """The inputs, and how to give a picture back in the numbers that it came in."""
    # Most calls have one text, and for a small puzzle each microsecond counts.
    if action.takes_one_text and len(arguments) == 1 and type(arguments[0]) in (str, list):
        return [(f"<{action.parameters[0]}>", _file(arguments[0], 0))], AS_GIVEN
    places = action.places
    if len(arguments) != len(places) and not (places and places[-1][1] and len(arguments) > len(places)):
        wanted = " and ".join(f"the {name}" for name in action.parameters) or "no input"
        raise ArgumentError(
            f"{action} takes {wanted}, but was given {len(arguments)}",
            "give the inputs in that order, and options by their keywords",
        )
    inputs: list[tuple[str, Any]] = []
    for index, argument in enumerate(arguments):
        place = min(index, len(places) - 1)
        is_picture, is_repeated = places[place]
        if is_repeated:
            for part in _pictures_in(argument) if is_picture else _texts_in(argument):
                name = f"<{'picture' if is_picture else 'text'} {len(inputs) + 1}>"
                inputs.append((name, _picture(part) if is_picture else _file(part, 0)))
        else:
            content = _picture(argument) if is_picture else _file(argument, place)
            inputs.append((f"<{action.parameters[place]}>", content))

    loose = [content for _, content in inputs if not isinstance(content, (bytes, str, Picture))]
    if not loose:
        earlier = arguments and isinstance(arguments[0], Result)
        return inputs, arguments[0]._levels if earlier else AS_GIVEN
    pictures, levels = _arrays.to_pictures(loose)
    made = {id(source): picture for source, picture in zip(loose, pictures, strict=True)}
    converted = [(name, made.get(id(content), content)) for name, content in inputs]
    return converted, levels if len(loose) == len(inputs) else levels._replace(channels=None)


def _file(value: Any, place: int) -> Any:
    """The bytes or the path of a text; or a screenshot."""
    if isinstance(value, str):
        return value.encode(errors="surrogateescape")
    if not isinstance(value, list):
        if isinstance(value, Result):
            return f"{value}\n".encode()
        if isinstance(value, Mapping):
            return _text.toml(value).encode()
        if _arrays.is_image(value):
            return value
        if (content := _stored(value)) is not None:
            return content
        value = _text.plain(value)
    if not isinstance(value, list):
        raise ArgumentError(
            f"{value!r:.60} can't be read", "give text, bytes, a Path, an open file, a list or an array"
        )
    # Strings are the lines of a puzzle. In an answer, single words are its moves.
    is_strings = value and isinstance(value[0], str) and all(isinstance(item, str) for item in value)
    if is_strings and (place == 0 or any(len(item.split()) > 1 for item in value)):
        return _file("".join(item.removesuffix("\n") + "\n" for item in value), place)
    return ((_text.grid(value) if place else _text.puzzle_grid(value)) + "\n").encode()


def _stored(value: Any) -> bytes | str | None:
    """What is a file already: its bytes, or its path."""
    if isinstance(value, (bytes, bytearray)):
        return bytes(value)
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if hasattr(value, "read"):
        content = value.read()
        return content.encode(errors="surrogateescape") if isinstance(content, str) else bytes(content)
    return None


def _picture(value: Any) -> Any:
    """No picture is text, so a string is a path."""
    if isinstance(value, Result):
        return value._picture()
    if isinstance(value, (str, Picture)) or _arrays.is_image(value):
        return value
    return value if (content := _stored(value)) is None else content


def _texts_in(value: Any) -> list[Any]:
    return [value] if _is_one(value) or not hasattr(value, "__iter__") else list(value)


def _pictures_in(value: Any) -> list[Any]:
    if isinstance(value, Result) and isinstance(value._art, tuple):
        return value._art[1]
    if not hasattr(value, "__array__") or _is_one(value):
        items = _texts_in(value)
        if not (items and isinstance(items[0], (list, tuple))):
            return items
        value = items
    array = _arrays.as_array(value)
    return list(array) if _arrays.is_stack(array) else [array]


def _is_one(value: Any) -> bool:
    return (
        isinstance(value, (str, bytes, bytearray, os.PathLike, Result))
        or hasattr(value, "read")
        or _arrays.is_image(value)
    )
