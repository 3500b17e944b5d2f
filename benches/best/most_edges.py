"""Prints the best board that CP-SAT finds on one thread, or nothing if it finds none.

Usage: most_edges.py tetravex|edges SECONDS FILE

The model has a variable for each pose in each cell, and for each color that an inner edge
matches in. Building it is not timed.
"""

import math
import sys
from collections import defaultdict
from pathlib import Path

from ortools.sat.python import cp_model


def main() -> None:
    kind, seconds, path = sys.argv[1:]
    lines = Path(path).read_text().splitlines()[1:]
    tiles = [[int(word) for word in line.split()] for line in lines]
    side, framed, model = math.isqrt(len(tiles)), kind == "edges", cp_model.CpModel()
    by_cell: dict[int, dict[str, cp_model.IntVar]] = defaultdict(dict)
    by_tile: dict[int, list[cp_model.IntVar]] = defaultdict(list)
    showing: dict[tuple[int, int, int], list[cp_model.IntVar]] = defaultdict(list)
    for cell in range(len(tiles)):
        y, x = divmod(cell, side)
        inside = [y > 0, x < side - 1, y < side - 1, x > 0]
        others = [cell - side, cell + 1, cell + side, cell - 1]
        for number, tile in enumerate(tiles, 1):
            for turns in range(4 if framed else 1):
                pose = tile[4 - turns :] + tile[: 4 - turns]
                if framed and [color != 0 for color in pose] != inside:
                    continue
                placed = model.new_bool_var("")
                by_cell[cell][f"{number}/{turns}" if framed else str(number)] = placed
                by_tile[number].append(placed)
                for color, other, is_inside in zip(pose, others, inside, strict=True):
                    if is_inside:
                        showing[cell, other, color].append(placed)
        model.add_exactly_one(by_cell[cell].values())
    for placements in by_tile.values():
        model.add_exactly_one(placements)
    matches = []
    for (cell, other, color), poses in showing.items():
        if cell < other and (other, cell, color) in showing:
            matches.append(model.new_bool_var(""))
            model.add_bool_or([~matches[-1], *poses])
            model.add_bool_or([~matches[-1], *showing[other, cell, color]])
    model.maximize(sum(matches))

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = float(seconds)
    # Its neighborhood searches take turns with the rest, and presolve would take all the time.
    solver.parameters.interleave_search = True
    solver.parameters.cp_model_presolve = False
    if solver.solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        cells = by_cell.values()
        print(
            *(
                name
                for cell in cells
                for name, placed in cell.items()
                if solver.value(placed)
            )
        )


if __name__ == "__main__":
    main()
