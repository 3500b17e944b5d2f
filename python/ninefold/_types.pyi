"""What the stubs call the inputs and the values of options."""

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any, Protocol, TypeAlias

from ._results import Result

class _Readable(Protocol):
    def read(self) -> str | bytes: ...

class _Array(Protocol):
    @property
    def __array_interface__(self) -> Any: ...

Path: TypeAlias = str | PathLike[str]
Text: TypeAlias = Path | bytes | _Readable | _Array | Result | Iterable[Any] | Mapping[str, Any]
Picture: TypeAlias = Path | bytes | _Readable | _Array | Result | Iterable[Any]
File: TypeAlias = Path | Result
# As on the command line, or its numbers: `"3x4"` or `(3, 4)`.
Parts: TypeAlias = Path | int | Iterable[int | Path]
Value: TypeAlias = Path | float | _Array | Result | Iterable[Any]
