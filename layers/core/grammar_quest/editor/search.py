"""Finding a drawing in the library while its name is still being typed."""

from difflib import get_close_matches

from grammar_quest.art.library import Item, Kind, library
from grammar_quest.language.lexicon import lexicon

MOST_FOUND = 60


def search(typed: str, kind: Kind | None = None) -> list[Item]:
    """The best first. With no `kind`, anything but backgrounds."""
    kinds = {kind} if kind else set(Kind) - {Kind.BACKGROUND}
    items = [item for item in library().values() if item.kind in kinds]
    wanted = " ".join(typed.lower().split())
    if not wanted:
        return items if kind is Kind.BACKGROUND else items[:MOST_FOUND]
    found = _ranked(items, {wanted, lexicon().lemma(wanted, "NNS")})
    words = sorted({word for item in items for word in item.words})
    return found or _ranked(items, set(get_close_matches(wanted, words, cutoff=0.75)))


def _ranked(items: list[Item], forms: set[str]) -> list[Item]:
    def fits(item: Item) -> tuple[bool, ...]:
        parts = [part for word in (*item.words, *item.also) for part in (word, *word.split())]
        return (
            item.name.replace("_", " ") in forms,
            not forms.isdisjoint(item.words),
            item.name.startswith(tuple(forms)),
            not forms.isdisjoint(parts),
            any(part.startswith(tuple(forms)) for part in parts),
            not forms.isdisjoint(item.description.lower().split()),
        )

    return sorted((item for item in items if any(fits(item))), key=fits, reverse=True)[:MOST_FOUND]
