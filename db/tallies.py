"""Running counts of standing decisions, so that plotting them costs the same however many there are."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, date

from sqlalchemy import Connection, select

from core.learning.decision import Decision, Origin, Verdict
from core.learning.records import Acceptance, Tally
from db.tables import tallies

_OVERALL, _DAY, _CONSTRUCTION = "overall", "day", "construction"


def count(connection: Connection, decisions: Iterable[Decision], *, by: int) -> None:
    """Add `by` to each count that a decision belongs to."""
    changes: defaultdict[tuple[str, str], Tally] = defaultdict(Tally)
    for decision in decisions:
        for place in _places(decision):
            changes[place] += Tally(by, 0) if decision.verdict is Verdict.ACCEPTED else Tally(0, by)
    for (axis, label), change in changes.items():
        update = (
            tallies.update()
            .where(tallies.c.axis == axis, tallies.c.label == label)
            .values(accepted=tallies.c.accepted + change.accepted, rejected=tallies.c.rejected + change.rejected)
        )
        if not connection.execute(update).rowcount:
            row = {"axis": axis, "label": label, "accepted": change.accepted, "rejected": change.rejected}
            connection.execute(tallies.insert(), row)


def acceptance(connection: Connection) -> Acceptance:
    axes: defaultdict[str, dict[str, Tally]] = defaultdict(dict)
    query = select(tallies).where(tallies.c.accepted + tallies.c.rejected > 0).order_by(tallies.c.label)
    for axis, label, accepted, rejected in connection.execute(query):
        axes[axis][label] = Tally(accepted, rejected)
    return Acceptance(
        overall=axes[_OVERALL].get("", Tally()),
        by_day=tuple((date.fromisoformat(day), tally) for day, tally in axes[_DAY].items()),
        by_construction=tuple(sorted(axes[_CONSTRUCTION].items(), key=lambda item: -item[1].total)),
    )


def _places(decision: Decision) -> Iterator[tuple[str, str]]:
    yield _OVERALL, ""
    if decision.origin in (Origin.SUGGESTION, Origin.IMPORT) and not decision.bulk:
        yield _DAY, decision.at.astimezone(UTC).date().isoformat()
        if decision.construction:
            yield _CONSTRUCTION, decision.construction
