"""Simulated players against the real sprite cache, with and without the signature guard.

python -m benchmarks.sprite_cache [PLAYERS]

Each plays `detective` to its end at a level that neither deletes nor collapses. Distances are those of
all-MiniLM-L6-v2 in int8, which is downloaded from huggingface.co. Nothing is painted.
"""

import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path

import numpy as np
import yaml
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

from benchmarks.host import quests
from grammar_quest.comic.blame import NEEDS_A_TARGET
from grammar_quest.comic.engines import EFFECTS_LIMIT, SpriteOrder
from grammar_quest.comic.quests import Entity, Panel
from grammar_quest.comic.sprites.cache import Lease, SpriteCache, leading
from grammar_quest.comic.sprites.warming import SHARES, exposure
from grammar_quest.comic.wording import clause, label
from grammar_quest.ink.effects import Band, Effect, Signature
from grammar_quest.ink.stage import Figure, Stage
from grammar_quest.language.embedded.runtime import open_session
from grammar_quest.language.mistakes import DIRECTIONS, MistakeType
from grammar_quest.llm.models import catalog

EMBEDDER = "Xenova/all-MiniLM-L6-v2"
DISTANCES = (0.35, 0.7)
"""The default, and twice that for an embedder that puts paraphrases further apart."""
MISTAKES_A_TURN = {0: 40, 1: 35, 2: 17, 3: 8}
STRONG_SHARE = 0.2
FIRST_DIRECTION_SHARE = 0.75
PREPOSITIONS = {"in": 40, "on": 20, "at": 15, "to": 10, "of": 5, "for": 5, "under": 5}
PARAPHRASES = yaml.safe_load(Path(__file__).with_name("paraphrases.yaml").read_bytes())
NO_STAGE = Stage((), floor=0)

Vector = NDArray[np.float32]


def slip(panel: Panel, chance: random.Random) -> tuple[Entity, Effect]:
    kind = chance.choices(list(SHARES), list(SHARES.values()))[0]
    cast = [entity for entity in panel.entities if not entity.is_background]
    victim = chance.choices(cast, [exposure(entity, kind) for entity in cast])[0]
    direction = target = None
    if kind in DIRECTIONS:
        direction = DIRECTIONS[kind][chance.random() > FIRST_DIRECTION_SHARE]
    if kind is MistakeType.PREPOSITION:
        direction = chance.choices(list(PREPOSITIONS), list(PREPOSITIONS.values()))[0]
    if kind in NEEDS_A_TARGET:
        others = [entity for entity in cast if entity != victim]
        target = chance.choices(others, [exposure(entity, MistakeType.ARTICLE) for entity in others])[0].id
    band = Band.STRONG if chance.random() < STRONG_SHARE else Band.MILD
    return victim, Effect(type=kind, band=band, direction=direction, target=target)


def worded(effect: Effect, chance: random.Random) -> str:
    """As a model at a high temperature might: the template, or other words for it."""
    other = chance.choice([None, *PARAPHRASES[label(effect)]])
    if other is None:
        return clause(effect)
    degree = chance.choice(PARAPHRASES[effect.band])
    return f"{degree} {other.format(direction=effect.direction, target=effect.target)}".strip()


def play(panels: tuple[Panel, ...], chance: random.Random) -> Iterator[SpriteOrder]:
    """Every scarred entity is looked up on entering a panel, and those that a turn changes again after it."""
    scars: defaultdict[str, list[tuple[Effect, str]]] = defaultdict(list)

    def order(entity: Entity) -> SpriteOrder:
        signature, clauses = zip(*scars[entity.id], strict=True)
        figure = Figure(entity.id, b"", entity.box, entity.z, signature=signature)
        return SpriteOrder(
            "detective", entity, "; ".join(reversed(clauses))[-EFFECTS_LIMIT:], figure, NO_STAGE
        )

    for panel in panels:
        yield from (order(entity) for entity in panel.entities if scars[entity.id])
        count = chance.choices(list(MISTAKES_A_TURN), list(MISTAKES_A_TURN.values()))[0]
        slips = sorted((slip(panel, chance) for _ in range(count)), key=lambda made: made[1].band)
        for victim, effect in slips:
            older = [scar for scar in scars[victim.id] if scar[0].type != effect.type]
            scars[victim.id] = [(effect, worded(effect, chance)), *older]
        yield from map(order, {victim.id: victim for victim, _ in slips}.values())


def embedded(texts: set[str]) -> dict[str, Vector]:
    tokenizer = Tokenizer.from_file(hf_hub_download(EMBEDDER, "tokenizer.json"))
    tokenizer.padding = None
    session = open_session(Path(hf_hub_download(EMBEDDER, "onnx/model_quantized.onnx")))
    compiled, vectors = tokenizer.compile(), dict[str, Vector]()
    for text in texts:
        ids = np.array([compiled.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        total = session.run(None, inputs)[0][0].sum(axis=0)
        vectors[text] = total / np.linalg.norm(total)
    return vectors


@dataclass
class Memory:
    """The index and the blobs. A "painting" is the number of the order that it was made for."""

    keys: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    vectors: dict[str, Vector] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)

    def nearest(self, drawer: str, vector: list[float], within: float) -> str | None:
        if drawer not in self.vectors:
            return None
        distances = 1 - self.vectors[drawer] @ np.array(vector, np.float32)
        return self.keys[drawer][distances.argmin()] if distances.min() <= within else None

    def add(self, drawer: str, key: str, effects: str, vector: list[float]) -> None:
        self.keys[drawer].append(key)
        self.vectors[drawer] = np.vstack([*self.vectors.get(drawer, []), np.array(vector, np.float32)])

    def lease(self, drawer: str, until: float) -> Lease:
        return Lease.TAKEN

    def release(self, drawer: str, rest_until: float = 0) -> None: ...

    def put(self, key: str, data: bytes) -> None:
        self.files[key] = data

    def exists(self, key: str) -> bool:
        return key in self.files


class DistanceAlone(SpriteCache):
    def drawer(self, order: SpriteOrder) -> str:
        return super().drawer(replace(order, figure=replace(order.figure, signature=())))


def report(
    kind: type[SpriteCache],
    orders: list[SpriteOrder],
    vectors: dict[str, Vector],
    distance: float,
    players: int,
) -> None:
    memory, painted = Memory(), list[Signature]()

    def paint(order: SpriteOrder) -> bytes:
        painted.append(order.figure.signature)
        return b"%d" % (len(painted) - 1)

    cache = kind(memory, memory, paint, lambda text: vectors[text].tolist(), (), distance)  # type: ignore[arg-type]
    other_leading = other_signature = 0
    for order in orders:
        key = cache(order)
        shown = painted[int(memory.files[key])]
        other_leading += leading(shown) != leading(order.figure.signature)
        other_signature += set(shown) != set(order.figure.signature)
    hits, model = len(orders) - len(painted), catalog().find(catalog().on_request["painter"])
    assert model
    cost = 2 * model.image_usd * len(painted) / players
    print(f"{kind.__name__} within {distance}: {hits / len(orders):.1%} hits")
    print(f"  {len(painted):,} paintings, ${cost:.4f} a player")
    print(f"  hits with other leading effects: {other_leading:,} ({other_leading / hits:.1%})")
    print(f"  hits with another full signature: {other_signature:,} ({other_signature / hits:.1%})")


def main(players: int = 10_000) -> None:
    chance = random.Random(4)
    panels = next(quest.panels for quest in quests() if quest.meta.id == "detective")
    orders = [order for _ in range(players) for order in play(panels, chance)]
    vectors = embedded({order.effects for order in orders})
    print(f"{players:,} players, {len(orders):,} look-ups, {len(vectors):,} different effects strings")
    for kind, distance in product((SpriteCache, DistanceAlone), DISTANCES):
        report(kind, orders, vectors, distance, players)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
