"""The library's actions, by verb and kind."""

from . import _native
from ._errors import ArgumentError, InputError, suggestion


class Action:
    """A native action, unpacked once so that a call needn't."""

    def __init__(self, native: _native.Action) -> None:
        self.verb, self.kind, self.operands = native.verb, native.kind, native.operands
        self.kind_name = self.kind.name
        self.places = [(operand.is_picture, operand.is_repeated) for operand in self.operands]
        self.takes_one_text = self.places == [(False, False)]
        self.parameters = [_parameter(operand) for operand in self.operands]
        self.offered = [option for option in native.options if not option.is_hidden]
        self.options = {name: option for option in native.options for name in (option.name, option.keyword)}
        self.makes_books = any(option.is_for_book for option in native.options)
        self.has_answers = native.product in ("Puzzles", "Pieces")

    def __str__(self) -> str:
        return f"{self.verb}({self.kind_name!r})" if self.kind_name else f"{self.verb}()"


def _parameter(operand: _native.Operand) -> str:
    """The command calls it a file, which here it need not be."""
    if operand.name != "FILE":
        return operand.name.lower()
    return "pictures" if operand.is_picture else "texts" if operand.is_repeated else "puzzle"


VERBS = dict(_native.verbs())
ACTIONS: dict[str, dict[str, Action]] = {verb: {} for verb in VERBS}
for _action in map(Action, _native.actions()):
    ACTIONS[_action.verb][_action.kind_name] = _action
KINDS = tuple(dict.fromkeys(kind for actions in ACTIONS.values() for kind in actions if kind))


def find(verb: str, kind: object) -> Action:
    actions = ACTIONS[verb]
    if isinstance(kind, str) and (action := actions.get(kind) or actions.get(kind.replace("_", "-"))):
        return action
    remedy = f"give one of {', '.join(actions)} as the first argument"
    if not isinstance(kind, str) or len(kind) > 30 or "\n" in kind:
        raise ArgumentError("the kind is missing", remedy)
    if kind in KINDS:
        raise InputError(f"{kind} has no verb `{verb}`", remedy)
    raise InputError(f"`{kind}` is not a kind{suggestion(kind, KINDS)}", remedy)
