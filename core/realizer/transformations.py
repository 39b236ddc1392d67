"""The hand-written rules that turn the grammar's active, declarative clauses into the other kinds.

They work on a clause whose slots are still open, so that moving a phrase is moving its slot.
"""

from collections.abc import Sequence

from core.realizer.tree import Kind, Tree, phrase, word


def passive(tree: Tree, promoted: str) -> Tree:
    """The slot named `promoted`, if there is one, becomes the subject, and the subject goes into a by-phrase."""
    agent, patient = tree.slot("subject"), tree.slot(promoted)
    tree = _without(tree, "subject", promoted)
    if agent:
        tree = tree.with_phrase("VB", lambda site: phrase("VB", *site.children, phrase("BY", word("by"), agent)))
    return phrase("S", patient, *tree.children) if patient else tree


def with_verbs(tree: Tree, verbs: Sequence[str], *, negated: bool, inverted_with: str) -> Tree:
    """Spell out the verb group. Its first word takes "not", and in a question stands before the slot named."""
    operator, *rest = verbs
    negation = ["not"] if negated else []
    if inverted_with:
        tree = tree.anchored(*rest)
        tree = _before_verb_phrase(tree, negation)
        return tree.with_leaves(lambda leaf: (word(operator), leaf) if _is_slot(leaf, inverted_with) else (leaf,))
    if not rest:
        return tree.anchored(operator, *negation)
    return _before_verb_phrase(tree.anchored(*rest), [operator, *negation])


def negated_without_tense(tree: Tree) -> Tree:
    """As in "not to go", "not having gone" and "not cheap"."""
    return _before_verb_phrase(tree, ["not"]) if tree.label == "S" else phrase(tree.label, word("not"), tree)


def fronted(tree: Tree, moved: Tree) -> Tree:
    """Put the slot that holds a question word or relative pronoun first, taking it from its place if it has one."""
    if moved.name == "subject" and tree.has_phrase("BY"):
        return phrase("S", phrase("PP", word("by"), moved), tree.with_phrase("BY", lambda _: phrase("BY")))
    return phrase("S", moved, _without(tree, moved.name))


def enclosed(tree: Tree, marks: str) -> Tree:
    """Put a phrase inside brackets or quotation marks."""
    return phrase(
        tree.label, Tree(Kind.WORD, marks[0], name="opening"), tree, Tree(Kind.WORD, marks[-1], name="closing")
    )


def _before_verb_phrase(tree: Tree, words: Sequence[str]) -> Tree:
    return tree.with_phrase("VP", lambda site: phrase("VP", *map(word, words), site)) if words else tree


def _without(tree: Tree, *names: str) -> Tree:
    return tree.with_leaves(lambda leaf: () if _is_slot(leaf, *names) else (leaf,))


def _is_slot(leaf: Tree, *names: str) -> bool:
    return leaf.kind is Kind.SLOT and leaf.name in names
