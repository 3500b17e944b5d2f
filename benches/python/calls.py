"""Prints the microseconds of a call, from text to text and from lists to fields; and then the answer."""

import sys
import timeit
from collections.abc import Callable

import ninefold

ROUNDS, CALLS = 300, 50


def microseconds(call: Callable[[], object]) -> float:
    return min(timeit.repeat(call, repeat=ROUNDS, number=CALLS)) / CALLS * 1e6


kind, text = sys.argv[1:]
rows = [[int(cell) for cell in line.split()] for line in text.splitlines()]
assert ninefold.solve(kind, rows) == ninefold.solve(kind, text)
print(
    microseconds(lambda: str(ninefold.solve(kind, text))),
    microseconds(lambda: ninefold.solve(kind, rows).to_dict()),
)
print(ninefold.solve(kind, text))
