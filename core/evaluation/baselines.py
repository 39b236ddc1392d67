"""What fusion has to beat: the two sentences pasted together."""

from core.fusion.pair import Pair

BASELINES = {"“and” splice": " and ", "semicolon splice": "; "}


def splice(pair: Pair, glue: str) -> str:
    return pair.first.removesuffix(".") + glue + pair.second
