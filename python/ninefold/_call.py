"""One call of a verb: its arguments as a job, and its one result."""

import os
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _inputs, _options
from ._errors import ArgumentError, InputError
from ._native import Run
from ._registry import Action
from ._results import Result

if TYPE_CHECKING:
    from ._native import Record

# `generate` has no report for a puzzle that it didn't finish.
STOPPED: "Record" = (1, "stopped", '{"case":1,"status":"stopped"}', "", None)


class Progress(NamedTuple):
    """How far a search has come."""

    seconds: float
    """The time since the input was read."""
    steps: int
    """The tiles placed or solutions weighed so far, where a search counts them as it goes."""
    done: float
    """An estimate of the share of this search that is done, from 0 to 1."""
    best: int | None
    """The length of the shortest answer so far, or the most edges matched."""
    lower_bound: int | None
    """A length that no answer is shorter than."""
    out_of: int | None
    """The edges that there are, in a search for the most matches."""


class Call:
    """A call's arguments, in the forms that the native module takes."""

    progress: Callable[..., object] | None = None

    def __init__(self, action: Action, arguments: tuple[Any, ...], options: dict[str, Any]) -> None:
        if (progress := options.pop("progress", None)) is not None:
            if not callable(progress):
                raise ArgumentError(f"progress can't be {progress!r:.60}", "give a function of one argument")
            self.progress = lambda *fields: progress(Progress(*fields))
        wants_answers = action.has_answers and (options.pop("answer", None) or False)
        if not isinstance(wants_answers, bool):
            raise ArgumentError(
                f"answer can't be {wants_answers!r:.60}", "give True, and write `result.answer`"
            )
        inputs, self.levels = _inputs.gather(action, arguments)
        output = options.pop("output", None) if action.makes_books else None
        book = None if output is None else _options.book(output)
        if arguments and isinstance(arguments[0], Result):
            options = arguments[0]._needs(action.options) | options
        flags, attachments = _options.flags(action, options) if options else ([], [])
        self.job = (action.verb, action.kind_name, inputs, flags, attachments, wants_answers, book)
        # A file that is made, of puzzles or of pages, is one result however many cases it has.
        self.is_single = not (action.has_answers or book)
        self.action, self.arguments, self.run = action, arguments, Run()

    def result(self) -> Result:
        run = self.run
        try:
            records = run.finish(self.job, self.is_single, self.progress)
        except InputError as error:
            self.explain(error)
            raise
        if self.is_single and run.cases > 1:
            raise self.refusal_of_several()
        for level, remark in run.remarks:
            if level == "warning":
                warnings.warn(remark, stacklevel=3)
        if len(records) > 1:
            return Result._of_several([Result(record, run, self.levels) for record in records])
        return Result(records[0] if records else STOPPED, run, self.levels)

    def refusal_of_several(self) -> InputError:
        remedy = f"{self.action.verb}_cases() takes the same arguments, and iterates over the results"
        return InputError(f"{self.action} is for one case, and the input has {self.run.cases}", remedy)

    def explain(self, error: InputError) -> None:
        for argument, (name, content) in zip(self.arguments, self.job[2], strict=False):
            is_at_fault = name == error.file and isinstance(content, bytes)
            if is_at_fault and isinstance(argument, str) and os.path.isfile(argument):
                error._add_hint(f"a string is read as text; to read the file, give Path({argument!r})")
