"""A PuLP problem held open in HiGHS, so that solving it again with other costs or bounds is cheap."""

from collections.abc import Sequence

import highspy
import numpy as np
import pulp

_OPTIONS = {
    "output_flag": False,
    "threads": 1,
    "mip_rel_gap": 0.0,
    "mip_max_nodes": 500,  # A limit that gives the same answer on every run.
    "time_limit": 10.0,  # Only a watchdog.
    "mip_heuristic_run_feasibility_jump": False,
    "mip_detect_symmetry": False,
}
_HAS_SOLUTION = 2


class Solver:
    def __init__(self, problem: pulp.LpProblem, variables: Sequence[pulp.LpVariable]) -> None:
        self._columns = {variable.name: column for column, variable in enumerate(variables)}
        self._bounds = [(variable.lowBound, variable.upBound) for variable in variables]
        self._highs = highspy.Highs()  # type: ignore[no-untyped-call]
        for option, value in _OPTIONS.items():
            self._highs.setOptionValue(option, value)
        self._highs.passModel(self._matrix(problem, variables))

    def maximize(self, gains: Sequence[float], *, off: Sequence[pulp.LpVariable] = ()) -> Sequence[float] | None:
        """The value of each variable at the optimum with `off` held at 0, or None if nothing is feasible."""
        self._highs.changeColsCost(len(gains), np.arange(len(gains), dtype=np.int32), -np.asarray(gains, dtype=float))
        columns = [self._columns[variable.name] for variable in off]
        for column in columns:
            self._highs.changeColBounds(column, 0, 0)
        self._highs.clearSolver()
        self._highs.run()
        found = self._highs.getInfo().primal_solution_status == _HAS_SOLUTION
        values = self._highs.getSolution().col_value if found else None
        for column in columns:
            self._highs.changeColBounds(column, *self._bounds[column])
        return values

    def _matrix(self, problem: pulp.LpProblem, variables: Sequence[pulp.LpVariable]) -> highspy.HighsLp:
        """The whole model at once. PuLP's own bridge adds a row at a time, which takes longer than the solve."""
        rows = list(problem.constraints())
        model = highspy.HighsLp()
        model.num_col_, model.num_row_ = len(variables), len(rows)
        model.col_cost_ = np.zeros(len(variables))
        model.col_lower_, model.col_upper_ = np.array(self._bounds, dtype=float).T
        kinds = highspy.HighsVarType
        model.integrality_ = [kinds.kInteger if v.cat == pulp.LpInteger else kinds.kContinuous for v in variables]
        model.row_lower_ = np.array([-highspy.kHighsInf if row.getLb() is None else row.getLb() for row in rows])
        model.row_upper_ = np.array([highspy.kHighsInf if row.getUb() is None else row.getUb() for row in rows])
        terms = [[(self._columns[v.name], factor) for v, factor in row.items() if factor] for row in rows]
        model.a_matrix_.format_ = highspy.MatrixFormat.kRowwise
        model.a_matrix_.start_ = np.cumsum([0, *map(len, terms)]).tolist()
        model.a_matrix_.index_ = [column for row in terms for column, _ in row]
        model.a_matrix_.value_ = [factor for row in terms for _, factor in row]
        return model
