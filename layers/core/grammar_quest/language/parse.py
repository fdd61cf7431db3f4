"""A sentence as a tree: each word with its part of speech, and the word that it depends on."""

from collections.abc import Callable, Iterator

from grammar_quest.common.values import Value


class Node(Value):
    """A word, a clitic such as `n't` or `'s`, or a punctuation mark."""

    index: int
    text: str
    lemma: str
    """In lower case. That of a clitic is the full word: `not`, `be`, `have`, `will`, `would`."""
    tag: str
    """Its Penn Treebank tag."""
    head: int
    """The index of the word that it depends on. The root's is its own."""
    relation: str
    """As spaCy's English models name it: `ROOT`, `nsubj`, `dobj`, `prep`, `pobj` and so on."""
    start: int
    end: int

    @property
    def lower(self) -> str:
        return self.text.lower()


class Parse(Value):
    """One sentence. It has one root, and no loops."""

    nodes: tuple[Node, ...]

    @property
    def root(self) -> Node:
        return next(node for node in self.nodes if node.head == node.index)

    def head(self, node: Node) -> Node:
        return self.nodes[node.head]

    def children(self, node: Node, *relations: str) -> list[Node]:
        """In reading order. With no relation named, all of them."""
        return [
            child
            for child in self.nodes
            if child.head == node.index != child.index and (not relations or child.relation in relations)
        ]

    def child(self, node: Node, *relations: str) -> Node | None:
        return next(iter(self.children(node, *relations)), None)

    def ancestors(self, node: Node) -> Iterator[Node]:
        """The nearest first."""
        while node.head != node.index:
            node = self.head(node)
            yield node

    def subtree(self, node: Node) -> list[Node]:
        """The word and all that depends on it, in reading order."""
        return [each for each in self.nodes if each is node or any(a is node for a in self.ancestors(each))]


Parser = Callable[[str], tuple[Parse, ...]]
"""A parse for each sentence of a text."""
