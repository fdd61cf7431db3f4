"""Which words of a parse head a clause."""

from grammar_quest.language.parse import Node, Parse

SUBJECTS = ("nsubj", "nsubjpass")
COMPLEMENTS = ("ccomp", "xcomp", "pcomp")
_CLAUSAL = ("ROOT", "conj", "advcl", "relcl", "acl", "parataxis", "csubj", "dep", *COMPLEMENTS)


def is_predicate(parse: Parse, node: Node) -> bool:
    """A verb, or the "happy" of "makes the cat happy"."""
    is_verb = node.tag.startswith("VB") and node.relation in _CLAUSAL
    return is_verb or (node.relation == "ccomp" and bool(parse.child(node, *SUBJECTS)))


def governor_of(parse: Parse, node: Node) -> Node | None:
    """The nearest predicate above it."""
    return next((each for each in parse.ancestors(node) if is_predicate(parse, each)), None)
