"""What stands between quotation marks stays, character for character."""

import re

from core.fusion.draft import Draft
from core.text import NOTE_MARK

_QUOTATION = re.compile(r"“([^”]*)”|\"([^\"]*)\"|(?<!\w)‘(.*?)’(?!\w)|(?<!\w)'(\w.*?)'(?!\w)")


def objection(draft: Draft) -> str | None:
    before = [quotation for sentence in draft.passage.sentences for quotation in _quotations(sentence.text)]
    after = _quotations(draft.text)
    lost_whole = bool(draft.tree.pruned)
    altered = any(quotation not in before for quotation in after)
    if altered or (not lost_whole and any(quotation not in after for quotation in before)):
        return "A quotation would be altered."
    return None


def _quotations(text: str) -> list[str]:
    return ["".join(groups).rstrip(".,") for groups in _QUOTATION.findall(NOTE_MARK.sub("", text))]
