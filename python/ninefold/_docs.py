"""Docstrings, from the registry's tables."""

from ._native import OptionSpec
from ._registry import ACTIONS, VERBS, Action

# The option that turns one result into many.
LISTING = "all"

PROGRESS = "Called with a `Progress` about 20 times a second; an exception from it ends the search"
OUTPUT = "Write a PDF book to this file, as the options for a book say"
ANSWER = "Give the result its solution too, as the text `answer`"


def of_verb(verb: str) -> str:
    actions = list(ACTIONS[verb].values())
    shared = [_line(option) for option in actions[0].offered if option.is_shared]
    return "\n\n".join(
        [
            summary(verb),
            "It returns a `Result`, which has what the command would print. Bad input raises `InputError`.",
            *map(_section, actions),
            "\n".join(["Every call also takes:", *shared, f"    progress=FUNCTION: {PROGRESS}"]),
        ]
    )


def of_cases(verb: str) -> str:
    return f"As `{verb}`, but returns `Results`: an iterator with a result for each case, as it is found."


def summary(verb: str) -> str:
    return VERBS[verb].replace("Print", "Give") + "."


def of_option(option: OptionSpec) -> str:
    facts = [
        f" [{', '.join(option.choices)}]" if option.choices else "",
        f" [default: {option.default}]" if option.default else "",
        " [for a book]" if option.is_for_book else "",
        " [required]" if option.is_required else "",
        ". `solve` then returns an iterator" if option.name == LISTING else "",
    ]
    return option.help.replace("print the best so far and exit with 3", "with the best so far") + "".join(
        facts
    )


def of_inputs(action: Action) -> list[str]:
    guides = {"puzzle": action.kind.input, "answer": action.kind.answer}
    lines = []
    for name, operand in zip(action.parameters, action.operands, strict=True):
        is_plain = operand.help.startswith(f"The {name}")
        lines.append(f"{name}: {(is_plain and guides.get(name)) or operand.help}")
    return lines


def _section(action: Action) -> str:
    arguments = [repr(action.kind_name)] * bool(action.kind_name) + action.parameters
    lines = [action.kind.about] * bool(action.kind_name) + of_inputs(action)
    options = [_line(option) for option in action.offered if not option.is_shared]
    options += [f"    answer=True: {ANSWER}"] * action.has_answers
    options += [f"    output=FILE: {OUTPUT}"] * action.makes_books
    return "\n".join([f"{action.verb}({', '.join(arguments)})", *(f"    {line}" for line in lines), *options])


def _line(option: OptionSpec) -> str:
    return f"    {option.keyword}={option.value_name or True}: {of_option(option)}"
