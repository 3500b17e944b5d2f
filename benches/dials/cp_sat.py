"""Finds the fewest moves with OR-Tools CP-SAT: cp_sat.py EQUATIONS.json SECONDS.

Prints the seconds that solving took, and the length if that is proven, as JSON.
"""

import json
import sys
from pathlib import Path

from ortools.sat.python import cp_model


def main() -> None:
    equations = json.loads(Path(sys.argv[1]).read_text())
    modulus: int = equations["modulus"]
    moves: list[list[int]] = equations["moves"]

    model = cp_model.CpModel()
    uses = [model.new_int_var(0, modulus - 1, "") for _ in moves]
    for dial, start in enumerate(equations["start"]):
        steps = [move[dial] for move in moves]
        laps = model.new_int_var(0, sum(steps) + 1, "")
        turned = cp_model.LinearExpr.weighted_sum(uses, steps)
        model.add(turned + start == modulus * laps)
    model.minimize(cp_model.LinearExpr.sum(uses))

    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = float(sys.argv[2])
    is_proven = solver.solve(model) == cp_model.OPTIMAL
    length = round(solver.objective_value) if is_proven else None
    print(json.dumps([solver.wall_time, length]))


if __name__ == "__main__":
    main()
