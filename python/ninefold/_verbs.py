"""Makes two functions of each verb in the registry: `solve` for one result, and `solve_cases` for many."""

from collections.abc import Callable
from typing import Any

from . import _docs, _native
from ._call import Call, Progress
from ._errors import ArgumentError, InputError, InternalError
from ._registry import ACTIONS, KINDS, find
from ._results import Result
from ._stream import Results


def _functions(verb: str) -> dict[str, Callable[..., object]]:
    def one(kind: str, /, *inputs: Any, **options: Any) -> Result | Results:
        call = Call(find(verb, kind), inputs, options)
        return _solutions(call) if _docs.LISTING in options and _is_listing(call) else call.result()

    def each(kind: str, /, *inputs: Any, **options: Any) -> Results:
        return Results(Call(find(verb, kind), inputs, options))

    def of_no_kind(*inputs: Any, **options: Any) -> Result:
        return Call(ACTIONS[verb][""], inputs, options).result()

    functions: dict[str, Callable[..., object]]
    functions = {verb: of_no_kind} if "" in ACTIONS[verb] else {verb: one, f"{verb}_cases": each}
    for name, function in functions.items():
        function.__name__ = function.__qualname__ = name
        function.__module__ = "ninefold"
        function.__doc__ = _docs.of_verb(verb) if name == verb else _docs.of_cases(verb)
    return functions


def _is_listing(call: Call) -> bool:
    values = [value for name, value in call.job[3] if name == _docs.LISTING]
    # A book holds the whole list.
    return call.action.verb == "solve" and call.is_single and values in (["true"], ["on"])


def _solutions(call: Call) -> Results:
    results = Results(call, without="no_solution")
    if results.cases > 1:
        results.close()
        raise call.refusal_of_several()
    return results


Progress.__module__ = "ninefold"
CLASSES = (ArgumentError, InputError, InternalError, Progress, Result, Results)
EXPORTS: dict[str, object] = {"KINDS": KINDS} | {own.__name__: own for own in CLASSES}
for _verb in ACTIONS:
    EXPORTS |= _functions(_verb)
EXPORTS |= {"__all__": sorted(EXPORTS), "__version__": _native.VERSION}
