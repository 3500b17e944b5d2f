"""The exceptions."""

from collections.abc import Iterable


class InputError(ValueError):
    """A puzzle, an answer or an option can't be used. It prints as the command shows it."""

    __module__ = "ninefold"

    cause: str
    """What is wrong."""
    remedy: str
    """What was expected, or what to do about it."""
    file: str | None
    """The input at fault: its path, or a name such as `<answer>`."""
    line: int | None
    """The line of the fault, from 1."""
    column: int | None
    """Its column in characters, from 1."""
    hint: str | None
    """What else may be behind it."""

    def __init__(
        self,
        cause: str,
        remedy: str,
        file: str | None = None,
        line: int | None = None,
        column: int | None = None,
        hint: str | None = None,
        message: str | None = None,
    ) -> None:
        super().__init__(cause, remedy)
        self.cause, self.remedy, self.hint = cause, remedy, hint
        self.file, self.line, self.column = file, line, column
        self._message = message or f"{cause}\n  help: {remedy}"

    def __str__(self) -> str:
        return self._message

    def _add_hint(self, hint: str) -> None:
        self.hint = hint
        self._message += f"\n  hint: {hint}"


class ArgumentError(InputError, TypeError):
    """An argument is missing, has an unknown name, or is of a type that can't be used."""

    __module__ = "ninefold"


class InternalError(RuntimeError):
    """The library panicked, which is a bug in it. The interpreter and later calls are unharmed."""

    __module__ = "ninefold"


def suggestion(name: str, known: Iterable[str]) -> str:
    """The words to add to a message about a name that is none of `known`."""
    from difflib import get_close_matches

    return "".join(f"; did you mean `{near}`?" for near in get_close_matches(name.lower(), list(known), 1))
