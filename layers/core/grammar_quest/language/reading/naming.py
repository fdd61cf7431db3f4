"""Where a text gives somebody a name: "a cat called Luna", "she is named Mia", "his name is Tom"."""

from dataclasses import dataclass

from grammar_quest.language.parse import Node, Parse
from grammar_quest.language.reading.vocabulary import vocabulary


@dataclass(frozen=True)
class Naming:
    bearer: Node
    verb: Node
    name: Node


def namings(parse: Parse) -> list[Naming]:
    names = (node for node in parse.nodes if node.tag == "NNP" and not node.relation.startswith("nsubj"))
    found = ((_bearer(parse, parse.head(name)), name) for name in names)
    return [Naming(bearer, parse.head(name), name) for bearer, name in found if bearer]


def _bearer(parse: Parse, verb: Node) -> Node | None:
    if verb.lemma in vocabulary().naming:
        is_of_a_noun = verb.relation in ("acl", "relcl") and verb.tag in ("VBN", "VBD")
        return parse.head(verb) if is_of_a_noun else parse.child(verb, "nsubjpass")
    subject = parse.child(verb, "nsubj")
    return (
        parse.child(subject, "poss") if verb.lemma == "be" and subject and subject.lemma == "name" else None
    )
