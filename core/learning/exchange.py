"""Decisions as JSON rows: the form in which they move between machines."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from enum import StrEnum
from typing import TypeVar
from uuid import UUID

from core.errors import DovetailError
from core.fusion.pair import Marks, Pair
from core.learning.decision import Decision, Origin, Reason, Role, Shown, Verdict, content_id, now

Choice = TypeVar("Choice", bound=StrEnum)
Row = Mapping[str, object]

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_LARGEST_NUMBER = 2**31 - 1
_REASONS = {
    **{reason.value: reason for reason in Reason},
    "changes meaning": Reason.CHANGES_MEANING,
    "meaning": Reason.CHANGES_MEANING,
    "separate": Reason.KEEP_SEPARATE,
}


def to_row(decision: Decision) -> dict[str, object]:
    return {
        "first": decision.pair.first,
        "second": decision.pair.second,
        "fused": decision.fused,
        "decision": decision.verdict.value,
        "reason": decision.reason and decision.reason.value,
        "id": str(decision.id),
        "supersedes": decision.supersedes and str(decision.supersedes),
        "at": decision.at.isoformat(),
        "who": decision.who,
        "role": decision.role.value,
        "comment": decision.comment,
        "article": decision.article,
        "origin": decision.origin.value,
        "bulk": decision.bulk,
        "model": decision.model,
        "construction": decision.construction,
        "shown": [{"text": shown.text, "construction": shown.construction} for shown in decision.shown],
        "before": list(decision.pair.before),
        "after": decision.pair.after,
        "keep": list(decision.marks.keep),
        "drop": list(decision.marks.drop),
        "max_words": decision.marks.max_words,
    }


def from_row(row: object) -> Decision:
    """Read a row. One without a UUID is named by its content, so that reading it twice gives the same decision."""
    if not isinstance(row, dict):
        raise DovetailError("a row must be a JSON object, such as {“first”: …, “second”: …, “fused”: …}")
    row = {key.strip().lower(): value for key, value in row.items()}
    verdict = _choice(row, "decision", Verdict.ACCEPTED)
    reason, remark = _reason(row)
    decision = Decision(
        pair=Pair(_required(row, "first"), _required(row, "second"), _texts(row, "before"), _text(row, "after")),
        verdict=verdict,
        fused=_required(row, "fused") if verdict is Verdict.ACCEPTED else _text(row, "fused"),
        construction=_text(row, "construction"),
        reason=reason,
        shown=_shown(row),
        marks=Marks(keep=_texts(row, "keep"), drop=_texts(row, "drop"), max_words=_number(row, "max_words")),
        origin=_choice(row, "origin", Origin.IMPORT),
        bulk=_flag(row, "bulk"),
        who=_text(row, "who"),
        role=_choice(row, "role", Role.EDITOR),
        comment=" ".join(filter(None, (remark, _text(row, "comment")))),
        article=_text(row, "article"),
        model=_number(row, "model"),
        supersedes=_uuid(row.get("supersedes")),
        at=_moment(row),
    )
    if (row.get("supersedes") or verdict is Verdict.WITHDRAWN) and not decision.supersedes:
        raise DovetailError("“supersedes” must be the UUID of an earlier decision")
    when = decision.at.isoformat() if _text(row, "at").strip() else ""
    return replace(decision, id=_uuid(row.get("id")) or content_id(decision, when))


def _wrong(name: str, expected: str, value: object) -> DovetailError:
    shown = json.dumps(value)[:40] if isinstance(value, str | int | float | None) else "a list or an object"
    return DovetailError(f"“{name}” must be {expected}, not {shown}")


def _checked(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise _wrong(name, "text", value)
    if found := _UNSTORABLE.search(value):
        raise DovetailError(f"“{name}” holds U+{ord(found[0]):04X}, which is not a character of text")
    return value


def _text(row: Row, name: str) -> str:
    return "" if row.get(name) is None else _checked(name, row[name])


def _required(row: Row, name: str) -> str:
    if not (text := _text(row, name)).strip():
        raise DovetailError(f"“{name}” is missing or empty")
    return text


def _list(row: Row, name: str) -> list[object]:
    value = row.get(name)
    return value if isinstance(value, list) else [] if value in (None, "") else [value]


def _texts(row: Row, name: str) -> tuple[str, ...]:
    return tuple(_checked(name, item) for item in _list(row, name))


def _shown(row: Row) -> tuple[Shown, ...]:
    items = (item if isinstance(item, dict) else {"text": item} for item in _list(row, "shown"))
    return tuple(Shown(_checked("shown", item.get("text")), _text(item, "construction")) for item in items)


def _number(row: Row, name: str) -> int | None:
    value = row.get(name)
    if value is None or (type(value) is int and 0 <= value <= _LARGEST_NUMBER):
        return value
    raise _wrong(name, "a whole number", value)


def _flag(row: Row, name: str) -> bool:
    if not isinstance(value := row.get(name), bool | None):
        raise _wrong(name, "true or false", value)
    return bool(value)


def _spelling(text: str) -> str:
    return " ".join(re.split(r"[\s_-]+", text.strip().lower()))


def _choice(row: Row, name: str, default: Choice) -> Choice:
    try:
        return type(default)(_spelling(_text(row, name)) or default)
    except ValueError:
        raise _wrong(name, " or ".join(f"“{choice}”" for choice in type(default)), row[name]) from None


def _reason(row: Row) -> tuple[Reason | None, str]:
    """One of the reasons that teach something, or else the person's own words, which are kept as a comment."""
    given = _text(row, "reason")
    reason = _REASONS.get(_spelling(given))
    return reason, "" if reason else given.strip()


def _uuid(value: object) -> UUID | None:
    try:
        return UUID(value.strip()) if isinstance(value, str) else None
    except ValueError:
        return None


def _moment(row: Row) -> datetime:
    if not (text := _text(row, "at").strip()):
        return now()
    try:
        moment = datetime.fromisoformat(text)
        moment = moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        moment = None
    if moment is None or not 1971 <= moment.year <= 2999:  # Windows cannot show other times in the local zone.
        raise _wrong("at", "a time such as 2025-03-31T09:30:00Z", text)
    return moment
