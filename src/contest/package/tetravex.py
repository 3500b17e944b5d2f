"""Backtracks row by row with the smallest tile first, and never enters a dead end twice."""

from __future__ import annotations

import sys

TOP, RIGHT, BOTTOM, LEFT = range(4)


def solve(tiles: list[str]) -> str | None:
    dead_ends: set[tuple[str, str, str]] = set()

    def fill(free: str, above: str, left: str) -> str | None:
        """`above` has the bottoms of the last three tiles, and `left` is empty at the start of a row."""
        if not free:
            return ""
        if (free, above, left) in dead_ends:
            return None
        top = above[0] if len(above) == 3 else ""
        for number in free:
            tile = tiles[int(number) - 1]
            if top in ("", tile[TOP]) and left in ("", tile[LEFT]):
                right = tile[RIGHT] if len(free) % 3 != 1 else ""
                rest = fill(free.replace(number, ""), above[-2:] + tile[BOTTOM], right)
                if rest is not None:
                    return number + rest
        dead_ends.add((free, above, left))
        return None

    return fill("123456789", "", "")


def main() -> None:
    words = sys.stdin.read().split()
    for case in range(int(words[0])):
        print(solve(words[1 + 9 * case : 10 + 9 * case]))


main()
