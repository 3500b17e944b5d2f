"""The extension module, which `python/src` builds."""

from collections.abc import Callable
from typing import Literal, NoReturn, TypeAlias

VERSION: str

Shape: TypeAlias = tuple[int, int, int, int]
Art: TypeAlias = Sketch | Picture | tuple[Picture, list[Picture]] | None
Record: TypeAlias = tuple[int, str, str, str, Art]
Input: TypeAlias = tuple[str, bytes | str | Picture]
Job: TypeAlias = tuple[
    str, str, list[Input], list[tuple[str, str]], list[tuple[str, bytes]], bool, str | None
]

class Kind:
    name: str
    about: str
    input: str | None
    answer: str | None

class Operand:
    name: str
    help: str
    is_picture: bool
    is_repeated: bool

class OptionSpec:
    name: str
    keyword: str
    help: str
    value_type: Literal["switch", "number", "choice", "text"]
    value_name: str
    choices: list[str]
    default: str | None
    is_required: bool
    is_repeated: bool
    is_hidden: bool
    is_for_book: bool
    is_shared: bool

class Action:
    verb: str
    kind: Kind
    product: str
    operands: list[Operand]
    options: list[OptionSpec]

class Sketch:
    def encode(self, extension: str) -> bytes: ...

class Picture:
    shape: Shape
    def __init__(self, shape: Shape, bytes: bytes, /) -> None: ...
    def samples(self) -> bytearray: ...
    def encode(self, extension: str) -> bytes: ...

class Run:
    cases: int
    remarks: list[tuple[str, str]]
    needs: list[tuple[str, str]]
    is_stopped: bool
    def finish(self, job: Job, is_single: bool, progress: Callable[..., object] | None) -> list[Record]: ...
    def start(self, job: Job) -> None: ...
    def next(self, progress: Callable[..., object] | None) -> Record | None: ...
    def close(self) -> None: ...
    def sabotage(self) -> None: ...
    def answer(self, case: int) -> str | None: ...

def verbs() -> list[tuple[str, str]]: ...
def actions() -> list[Action]: ...
def command(words: list[str]) -> NoReturn: ...
