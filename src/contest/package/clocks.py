"""The uses of moves 1 to 3 settle the others: each is then the last that can set some clock."""

import itertools
import sys

QUARTER = 3
MOVES = ["ABDE", "ABC", "BCEF", "ADG", "BDEFH", "CFI", "DEGH", "GHI", "EFHI"]
# Each later move, from 0, with the clock that it must set.
FORCED = [(3, "A"), (4, "B"), (5, "C"), (6, "D"), (8, "F"), (7, "G")]


def main() -> None:
    start = dict(zip("ABCDEFGHI", (int(word) // QUARTER for word in sys.stdin.read().split())))

    def quarters(clock: str, uses: "list[int]") -> int:
        return (start[clock] + sum(n for n, move in zip(uses, MOVES) if clock in move)) % 4

    for first in itertools.product(range(4), repeat=3):
        uses = list(first) + [0] * 6
        for move, clock in FORCED:
            uses[move] = -quarters(clock, uses) % 4
        if not any(quarters(clock, uses) for clock in start):
            print(*(move + 1 for move in range(9) for _ in range(uses[move])))
            return


main()
