"""Backtracks row by row over the photos and their turns, and never enters a dead end twice."""

from __future__ import annotations

import sys

Border = tuple[str, ...]
Photo = list[Border]


def turns(photo: Photo) -> list[Photo]:
    ways = [photo]
    for _ in range(3):
        ways.append(list(zip(*ways[-1][::-1])))
    return ways


def solve(photos: list[Photo]) -> list[Photo]:
    poses = [
        (1 << index, way, tuple(row[0] for row in way), tuple(row[3] for row in way))
        for index, photo in enumerate(photos)
        for way in turns(photo)
    ]
    dead_ends: set[tuple[int, tuple[Border, ...], Border]] = set()
    laid: list[Photo] = []

    def fill(used: int, above: tuple[Border, ...], left: Border) -> bool:
        """`above` has the bottoms of the last three photos, and `left` is empty at the start of a row."""
        cell = len(laid)
        if cell == 9:
            return True
        if (used, above, left) in dead_ends:
            return False
        for bit, way, first, last in poses:
            if not used & bit and (cell < 3 or way[0] == above[0]) and left in ((), first):
                laid.append(way)
                if fill(used | bit, (*above[-2:], way[3] if cell < 6 else ()), last if cell % 3 < 2 else ()):
                    return True
                laid.pop()
        dead_ends.add((used, above, left))
        return False

    fill(0, (), ())
    return laid


def main() -> None:
    rows = [tuple(line.split()) for line in sys.stdin if line.strip()]
    laid = solve([rows[start : start + 4] for start in range(0, 36, 4)])
    # The photo that shows each row or column of the picture, and where.
    places = [(0, 0)] + [(photo, at) for photo in range(3) for at in (1, 2, 3)]
    for down, y in places:
        print(*(laid[3 * down + across][y][x] for across, x in places))


main()
