"""The semantic descriptions by which trees are clustered. Acquisition counts under them; the chart looks them up.

Each function gives a `Cluster`: descriptions from the broadest, which decides what is possible, to the most
lexical. A change here changes what stored grammars mean, so it needs a new `FORMAT` in grammar.py.
"""

from collections.abc import Mapping

from core.realizer.place import Place
from core.realizer.verb_group import is_operator

Cluster = tuple[str, ...]


def initial(head: Place, arguments: Mapping[str, Place], *, generalised: bool = False) -> Cluster:
    """For the tree that `head` anchors. Generalised trees take any kind of phrase in their slots."""
    fillers = sorted(arguments.items())
    slots = " ".join(role if generalised else f"{role}:{filler.label}" for role, filler in fillers)
    base = f"{'any' if generalised else 'initial'}|{head.label}|{slots}|{head.features.get('definiteness', '')}"
    if generalised or len(fillers) + ("definiteness" in head.features) - ("subject" in arguments) < 2:
        return (base,)
    weights = " ".join(_weight(filler) for role, filler in fillers if role != "subject")
    voice = head.features.get("voice", "")
    thetas = " ".join(filler.features.get("theta", "") for _, filler in fillers)
    return _refined(
        base,
        f"{voice} {weights}",
        f"{voice} {head.features.get('frame', '')} {thetas}",
        f"{voice} {head.word}",
        f"{voice} {head.word} {weights}",
    )


def auxiliary(modifier: Place, host: Place, *, generalised: bool = False) -> Cluster:
    """For the tree that adjoins `modifier` to `host`. Generalised trees serve modifiers of any role."""
    coordinated = "coordinator" in modifier.features
    if generalised:
        base = f"any auxiliary|{host.label}|{coordinated}|{modifier.role == 'conjunct'}"
        return _refined(base, modifier.label, f"{modifier.role} {_set_off(modifier)}")
    base = f"auxiliary|{host.label}|{modifier.role}|{modifier.label}|{coordinated}|{_set_off(modifier)}"
    setting = f"{_shape(modifier)} {_host_shape(host)} {_series(modifier, host)}"
    company = min(4, sum(child.size for child in host.children if child not in (modifier, host.subject)) // 2)
    word, inner = _introducer(modifier), modifier.arguments.get("object")
    kind = inner.features.get("type", inner.word if inner.form.category == "NUM" else "") if inner else ""
    return _refined(
        base,
        f"{_shape(modifier)} {_weight(modifier)} {_series(modifier, host)}",
        f"{setting} {_weight(modifier)} {company}",
        f"{_shape(modifier)} {word}",
        f"{setting} {word} {company}",
        f"{setting} {word} {kind} {_weight(modifier)}",
        f"{word} {inner.word}" if inner and not modifier.is_clause else "",
        f"{word} {host.word}" if modifier.role in ("adjunct", "adverb") else "",
    )


def marker(node: Place) -> Cluster:
    """For the tree, perhaps empty, that adds "to", "that" or "’s" to a phrase. Empty where none is possible."""
    if not node.governor or not (node.is_clause or node.role == "possessor"):
        return ()
    shape = _shape(node) if node.is_clause else node.form.category
    introduced = _introducer(node) if node.child("subordinator") else ""
    base = f"marker|{node.label}|{node.is_finite or node.features.get('form', '')}"
    setting = f"{node.role} {shape} {bool(node.fronted)} {bool(introduced)}"
    governor = _shape(node.governor) if node.role == "conjunct" else node.governor.word
    return _refined(base, setting, f"{setting} {node.governor.label} {introduced}", f"{setting} {governor}")


def preposition(noun: Place, verb: Place) -> Cluster:
    """For the tree that gives an argument the preposition that its verb's frame governs."""
    theta = noun.features.get("theta", "")
    return _refined(
        f"preposition|{noun.role}",
        theta,
        f"{theta} {verb.features.get('frame', '')}",
        f"{theta} {verb.word}",
        f"{theta} {verb.word} {noun.features.get('type', '')}",
    )


def relative_pronoun(gap: Place) -> Cluster:
    clause = gap.clause
    antecedent = clause.governor if clause else None
    base = f"relative|{gap.role}|{gap.governor is not None and gap.governor.label == 'PP'}"
    if not (clause and antecedent):
        return (base,)
    setting = f"{_set_off(clause)} {clause.subject is gap}"
    return _refined(
        base,
        setting,
        f"{setting} {antecedent.form.category} {antecedent.features.get('type', '')}",
        f"{setting} {antecedent.word}",
    )


def nesting(site: str, one: Place, other: Place, *, inside: bool) -> Cluster:
    """For `one` adjoining nearer to the head than `other`, or further from it, on the same side of the same node."""
    kinds = "|".join(f"{each.role} {each.label} {each.features.get('restrictive', '')}" for each in (one, other))
    return _refined(
        f"{'inside' if inside else 'outside'}|{site}|{kinds}",
        f"{_weight(one)}|{_weight(other)}",
        f"{_introducer(one)}|",
        f"|{_introducer(other)}",
        f"{_topic(one)}|{_topic(other)}",
    )


def _refined(base: str, *details: str) -> Cluster:
    return (base, *(f"{base}|{level}|{detail}" for level, detail in enumerate(details) if detail))


def _weight(node: Place) -> str:
    if node.size == 1:
        return "pronoun" if node.form.category == "PRON" else "word"
    return "short" if node.size <= 3 else "medium" if node.size <= 7 else "long"


def _shape(node: Place) -> str:
    if not node.is_clause:
        return node.form.category
    return ("finite" if node.is_finite else node.features.get("form", "")) + ("+subject" if node.has_subject else "")


def _host_shape(host: Place) -> str:
    if not host.is_clause:
        return str("definiteness" in host.features or bool(host.arguments))
    helped = not host.features.keys().isdisjoint(("modal", "perfect", "progressive", "voice", "negated"))
    verb = "auxiliary" if helped else "copula" if is_operator(host.form.lemma) else "verb"
    rank = "main" if host.governor is None else "full" if host.has_subject else "bare"
    return f"{rank} {verb}{' clause' if 'complement' in host.arguments else ''}"


def _set_off(node: Place) -> str:
    return "enclosed" if node.features.get("marks", "")[:1] in ("(", "[") else node.features.get("restrictive", "")


def _series(modifier: Place, host: Place) -> str:
    if modifier.role != "conjunct":
        return ""
    ranks = [conjunct.rank for conjunct in host.conjuncts]
    return "pair" if len(ranks) == 1 else "last" if modifier.rank == max(ranks) else "middle"


def _introducer(node: Place) -> str:
    """The word that says most about where a modifier goes."""
    if node.role == "conjunct":
        return node.features.get("coordinator", "")
    if not node.is_clause:
        return node.word
    opener = node.child("subordinator") or node.fronted
    return opener.word if opener else "" if node.is_finite else node.word


def _topic(node: Place) -> str:
    inner = node.arguments.get("object") if node.label == "PP" else None
    if inner is None:
        return _introducer(node)
    return f"{node.word} {inner.word if inner.form.category == 'NUM' else inner.features.get('type', '')}"
