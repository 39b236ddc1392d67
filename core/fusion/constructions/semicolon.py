"""The last resort: both sentences as they are, with a semicolon between."""

from collections.abc import Iterator

from core.fusion.connectives import connective
from core.fusion.constructions.fragment import is_fragment
from core.fusion.join import Arc, Join
from core.fusion.passage import Passage


def joins(passage: Passage) -> Iterator[Join]:
    found = connective(passage)
    if not is_fragment(passage, 0) and (found is None or found.text.lower() not in ("and", "or")):
        yield Join(
            construction="semicolon",
            variant="semicolon",
            explanation="A semicolon ties the sentences together and changes no word.",
            arc=Arc(passage.roots[0].index, passage.roots[1].index, "parataxis"),
            features={"mark": ";"},
            set_off=False,
        )
