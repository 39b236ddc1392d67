"""Assembles the fuser that the window's worker and the command line share."""

from dataclasses import replace

from app.grammars import desk_grammars
from app.learning.storage import open_store, store_path
from app.parser_install import locate_parser
from app.settings import Settings
from core.analysis.coreference.resolver import Resolver
from core.analysis.parser import Parser
from core.fusion.fuser import Fuser
from core.fusion.search import Knowledge
from core.learning.model import Model
from core.realizer.realizer import Realizer


def load_fuser(settings: Settings, *, model: Model | None = None, reuse: Fuser | None = None) -> Fuser:
    """With `model`, or else the live one. `reuse` lends its parser, which takes over a second to load."""
    model = model if model is not None else _live_model()
    knowledge = Knowledge.shipped(Realizer.shipped(settings.style, desks=desk_grammars()))
    if reuse is not None:
        return replace(reuse, knowledge=knowledge, model=model, eagerness=settings.eagerness)
    return Fuser(
        parser=Parser(locate_parser(settings)),
        resolver=Resolver.shipped(),
        knowledge=knowledge,
        model=model,
        eagerness=settings.eagerness,
    )


def _live_model() -> Model:
    return open_store().models.in_use()[1] if store_path().exists() else Model.shipped()
