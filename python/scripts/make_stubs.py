"""Prints `ninefold/__init__.pyi` from the registry of the installed module. `.ci/python stubs` saves it."""

from ninefold import _docs, _options
from ninefold._native import OptionSpec
from ninefold._registry import ACTIONS, Action
from ninefold._verbs import CLASSES, EXPORTS

HEAD = """\
# Made from the option tables by `.ci/python stubs`.

from collections.abc import Callable, Iterable
from typing import Literal, TypedDict, overload

from typing_extensions import Required, Unpack

from ._call import Progress
from ._errors import ArgumentError, InputError, InternalError
from ._results import Result
from ._stream import Results
from ._types import File, Parts, Path, Picture, Text, Value

__all__ = {exports}
__version__: str
KINDS: tuple[str, ...]
"""


def value_type(option: OptionSpec) -> str:
    if option.value_type == "choice":
        one = f"Literal[{', '.join(f'{choice!r}' for choice in option.choices)}]"
    elif option.value_name in ("SECONDS", "MM"):
        one = "float"
    elif option.value_type == "text":
        one = "File" if _options.takes_file(option) else "Parts" if _options.marks(option) else "Value"
    else:
        one = {"switch": "bool", "number": "int"}[option.value_type]
    each = f"{one} | Iterable[{one}]" if option.is_repeated else one
    return f"Required[{each}]" if option.is_required else f"{each} | None"


def docstring(text: str) -> str:
    return '    """' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\n    ") + '"""\n'


def field(name: str, annotation: str, text: str) -> str:
    return f"    {name}: {annotation}\n{docstring(text)}"


def fields(options: list[OptionSpec]) -> str:
    return "".join(field(option.keyword, value_type(option), _docs.of_option(option)) for option in options)


def class_name(action: Action) -> str:
    return "_" + f"{action.verb}-{action.kind_name}".title().replace("-", "")


def lists(action: Action) -> bool:
    return any(option.name == _docs.LISTING for option in action.offered)


def options_class(action: Action) -> str:
    """The option that changes the type of the result is left to the signatures."""
    own = [option for option in action.offered if not option.is_shared and option.name != _docs.LISTING]
    body = fields(own) + field("answer", "bool", _docs.ANSWER) * action.has_answers
    body += field("output", "Path | None", _docs.OUTPUT) * action.makes_books
    return f"class {class_name(action)}(_Shared, total=False):" + (f"\n{body}" if body else " ...\n")


def signature(name: str, action: Action, returned: str, listing: str) -> str:
    parameters = [f"kind: Literal[{action.kind_name!r}]"] * bool(action.kind_name)
    for parameter, (is_picture, _) in zip(action.parameters, action.places, strict=True):
        parameters.append(f"{parameter}: {'Picture' if is_picture else 'Text'}")
    more = [f"*more: {'Picture' if place[0] else 'Text'}" for place in action.places if place[1]]
    keywords = [*(more or ["*"]), f"{_docs.LISTING}: {listing}"] if lists(action) else more
    parameters += ["/", *keywords, f"**options: Unpack[{class_name(action)}]"]
    return f"def {name}({', '.join(parameters)}) -> {returned}:"


def overloads(verb: str) -> list[str]:
    if "" in ACTIONS[verb]:
        return [signature(verb, ACTIONS[verb][""], "Result", "") + "\n" + docstring(_docs.summary(verb))]
    ones, iterators = [], []
    for action in ACTIONS[verb].values():
        about = docstring(
            "\n".join([f"{_docs.summary(verb)} {action.kind.about}.", *_docs.of_inputs(action)])
        )
        ones.append(f"{signature(verb, action, 'Result', 'Literal[False] | None = ...')}\n{about}")
        if lists(action):
            listing = docstring("Iterate over every different solution, as it is found.")
            ones.append(f"{signature(verb, action, 'Results', 'Literal[True]')}\n{listing}")
        iterators.append(f"{signature(f'{verb}_cases', action, 'Results', 'bool | None = ...')} ...\n")
    # For a kind that is known only when the program runs.
    any_kind = "(kind: str, /, *inputs: Text | Picture, **options: Unpack[_Shared])"
    ones.append(f"def {verb}{any_kind} -> Result: ...\n")
    iterators.append(f"def {verb}_cases{any_kind} -> Results:\n{docstring(_docs.of_cases(verb))}")
    return ["".join(f"@overload\n{overload}" for overload in group) for group in (ones, iterators)]


def stubs() -> str:
    assert all(own.__name__ in HEAD for own in CLASSES)
    actions = [action for by_kind in ACTIONS.values() for action in by_kind.values()]
    shared = fields([option for option in actions[0].offered if option.is_shared])
    progress = field("progress", "Callable[[Progress], object] | None", _docs.PROGRESS)
    parts = [
        HEAD.format(exports=EXPORTS["__all__"]),
        f"class _Shared(TypedDict, total=False):\n{shared}{progress}",
    ]
    return "\n".join(
        [*parts, *map(options_class, actions), *(part for verb in ACTIONS for part in overloads(verb))]
    )


if __name__ == "__main__":
    print(stubs(), end="")
