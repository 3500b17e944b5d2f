"""The iterator over a run's results."""

import warnings
from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ._call import STOPPED, Call
from ._errors import InputError
from ._results import Result

if TYPE_CHECKING:
    from typing_extensions import Self

    from ._native import Record


class Results(Iterator[Result]):
    """Results in order, each as soon as it is found.

    The search works a little ahead, on a thread of its own. It ends when the iterator is closed or dropped,
    or at the end of a `with` block.
    """

    __module__ = "ninefold"

    def __init__(self, call: Call, without: str | None = None) -> None:
        self._call, self._without = call, without
        self._ahead: deque[Record] = deque()
        self._is_empty, self._is_closed = True, False
        try:
            call.run.start(call.job)
        except InputError as error:
            call.explain(error)
            raise

    @property
    def cases(self) -> int:
        """The number of cases in the input."""
        return self._call.run.cases

    @property
    def notes(self) -> list[str]:
        """What the command would have said on standard error by now."""
        return [remark for _, remark in self._call.run.remarks]

    def __next__(self) -> Result:
        run, ahead = self._call.run, self._ahead
        # The options that generated puzzles need are known only at the end.
        while not self._is_closed and (not ahead or self._call.action.has_answers):
            record = run.next(self._call.progress)
            if record is None:
                ahead.extend([STOPPED] if self._is_empty and run.is_stopped else [])
                self._end()
                for remark in (remark for level, remark in run.remarks if level == "warning"):
                    warnings.warn(remark, stacklevel=2)
            elif record[1] != self._without:
                ahead.append(record)
                self._is_empty = False
        if not ahead:
            raise StopIteration
        return Result(ahead.popleft(), run, self._call.levels)

    def close(self) -> None:
        """Stops the search, and drops what it has found ahead."""
        self._ahead.clear()
        self._end()

    def _end(self) -> None:
        self._is_closed = True
        self._call.run.close()

    def __enter__(self) -> "Self":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __del__(self) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<results of {self._call.action}, {self.cases} case{'s' * (self.cases != 1)}>"
