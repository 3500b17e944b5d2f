"""Fast, exact solvers for grid puzzles.

>>> import ninefold
>>> ninefold.solve("lights", [[0, 1, 0], [1, 1, 1], [0, 1, 0]]).presses
[[0, 0, 0], [0, 1, 0], [0, 0, 0]]

Each verb of the command is a function, which takes a kind of `KINDS`, the inputs, and the flags as
keywords. It has a twin such as `solve_cases`, which iterates over a file of several cases.
"""


# The command starts by importing this package, so the rest is loaded only when it is first used.
def _load() -> dict[str, object]:
    from ._verbs import EXPORTS

    globals().update(EXPORTS)
    return globals()


def __getattr__(name: str) -> object:
    if (name.startswith("_") and name not in ("__all__", "__version__")) or name not in _load():
        raise AttributeError(f"module 'ninefold' has no attribute {name!r}")
    return globals()[name]


def __dir__() -> list[str]:
    return list(_load())
