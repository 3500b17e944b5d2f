"""Times a SAT or CP solver on one square board, on one thread, and prints the seconds.

Usage: solvers.py cadical|cp-sat tetravex|edges CAP_SECONDS FILE

Both get the same model: a variable for each pose in each cell and for each color on each
inner edge, tied both ways. Building the model is not timed.
"""

import math
import multiprocessing
import sys
import time
from collections import defaultdict
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path

from ortools.sat.python import cp_model
from pysat.card import CardEnc, EncType  # type: ignore[import-untyped]
from pysat.solvers import Cadical195  # type: ignore[import-untyped]


@dataclass
class Model:
    variables: int = 0
    clauses: list[list[int]] = field(default_factory=list)
    exactly_one: list[list[int]] = field(default_factory=list)

    def variable(self) -> int:
        self.variables += 1
        return self.variables


def build(tiles: list[list[int]], framed: bool) -> Model:
    side, model = math.isqrt(len(tiles)), Model()
    by_tile: dict[int, list[int]] = defaultdict(list)
    colors: dict[tuple[int, int], dict[int, int]] = defaultdict(dict)
    support: dict[tuple[int, int, int], list[int]] = defaultdict(list)
    for cell in range(len(tiles)):
        y, x = divmod(cell, side)
        inside = [y > 0, x < side - 1, y < side - 1, x > 0]
        others = [cell - side, cell + 1, cell + side, cell - 1]
        in_cell = []
        for number, tile in enumerate(tiles):
            turns = {tuple(tile[k:] + tile[:k]) for k in range(4 if framed else 1)}
            for pose in sorted(turns):
                if framed and [color != 0 for color in pose] != inside:
                    continue
                placed = model.variable()
                in_cell.append(placed)
                by_tile[number].append(placed)
                for color, other, is_inside in zip(pose, others, inside, strict=True):
                    if is_inside:
                        edge = colors[min(cell, other), max(cell, other)]
                        edge[color] = edge.get(color) or model.variable()
                        model.clauses.append([-placed, edge[color]])
                        support[cell, other, color].append(placed)
        model.exactly_one.append(in_cell)
    model.exactly_one += by_tile.values()
    for (a, b), edge in colors.items():
        model.exactly_one.append(list(edge.values()))
        for color, painted in edge.items():
            model.clauses.append([-painted, *support[a, b, color]])
            model.clauses.append([-painted, *support[b, a, color]])
    return model


def cadical(model: Model, pipe: Connection) -> None:
    solver, top = Cadical195(bootstrap_with=model.clauses), model.variables
    for group in model.exactly_one:
        encoding = EncType.pairwise if len(group) < 16 else EncType.seqcounter
        formula = CardEnc.equals(group, top_id=top, encoding=encoding)
        top = max(top, formula.nv)
        solver.append_formula(formula.clauses)
    pipe.send(time.monotonic())
    assert solver.solve()
    pipe.send(time.monotonic())


def cp_sat(model: Model, pipe: Connection) -> None:
    problem, solver = cp_model.CpModel(), cp_model.CpSolver()
    flags = [problem.new_bool_var("") for _ in range(model.variables + 1)]
    for clause in model.clauses:
        problem.add_bool_or([flags[n] if n > 0 else ~flags[-n] for n in clause])
    for group in model.exactly_one:
        problem.add_exactly_one(flags[n] for n in group)
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 0
    pipe.send(time.monotonic())
    assert solver.solve(problem) == cp_model.OPTIMAL
    pipe.send(time.monotonic())


def main() -> None:
    peer, kind, cap, path = sys.argv[1:]
    lines = Path(path).read_text().splitlines()[1:]
    tiles = [[int(word) for word in line.split()] for line in lines]
    ours, theirs = multiprocessing.Pipe()
    # CaDiCaL can't be interrupted from Python, so each peer runs in a process of its own.
    process = multiprocessing.Process(
        target=cadical if peer == "cadical" else cp_sat,
        args=(build(tiles, framed=kind == "edges"), theirs),
    )
    process.start()
    theirs.close()
    started = ours.recv()
    print(ours.recv() - started if ours.poll(float(cap)) else cap)
    process.kill()


if __name__ == "__main__":
    main()
