"""A fusion as the command line prints it."""

from core.fusion.pair import Fusion


def result_json(identifier: object, fusion: Fusion) -> dict[str, object]:
    result: dict[str, object] = {
        "id": identifier,
        "first": fusion.pair.first,
        "second": fusion.pair.second,
        "suggest": fusion.suggest,
        "confidence": round(fusion.confidence, 3),
        "candidates": [
            {"text": c.text, "construction": c.construction, "explanation": c.explanation, "dropped": list(c.dropped)}
            for c in fusion.candidates
        ],
    }
    return result if fusion.candidates else result | {"reason": fusion.reason}


def result_text(fusion: Fusion) -> str:
    lines = []
    for number, candidate in enumerate(fusion.candidates, 1):
        lines += [f"{number}. {candidate.text}", f"   {candidate.construction}: {candidate.explanation}"]
        if candidate.dropped:
            lines.append("   dropped: " + ", ".join(f"“{phrase}”" for phrase in candidate.dropped))
    return "\n".join(lines) or f"No fusion. {fusion.reason}"
