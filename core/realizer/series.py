"""The serial comma, where a fusion makes two conjuncts into three."""

from dataclasses import replace

from core.candidate import Inserted
from core.realizer.form import LogicalForm
from core.realizer.linearization import is_join
from core.style import HouseStyle


def with_house_series(form: LogicalForm, style: HouseStyle) -> LogicalForm:
    if not form.children:
        return form
    children = tuple(with_house_series(child, style) for child in form.children)
    return replace(form, children=tuple(_in_series(child, form, style) for child in children))


def _in_series(join: LogicalForm, head: LogicalForm, style: HouseStyle) -> LogicalForm:
    if join.role != "conjunct" or not is_join(join):
        return join
    if not join.features.get("conjunction"):
        return _opening(join, style)
    if any(child.role == "conj" for child in head.children) and not any(map(_is_coordinator, head.children)):
        return replace(join, features={**join.features, "set_off": "yes"}) if style.serial_comma else join
    return join


def _opening(join: LogicalForm, style: HouseStyle) -> LogicalForm:
    """The join is the second of three, so the last coordinator is the author's own."""
    children: list[LogicalForm] = []
    for child in sorted(join.children, key=lambda each: each.position or 0):
        if _is_coordinator(child) and (child.position or 0) > 0:
            has_comma = bool(children) and [piece.text for piece in children[-1].frozen] == [","]
            if has_comma and not style.serial_comma:
                children.pop()
            elif style.serial_comma and not has_comma:
                child = replace(child, frozen=(Inserted(","), *child.frozen))
        children.append(child)
    return replace(join, children=tuple(children))


def _is_coordinator(form: LogicalForm) -> bool:
    return form.role == "cc" and any(piece.text != "," for piece in form.frozen)
