"""The generated painter and its cache, against a loopback provider."""

import time
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageDraw
from typer.testing import CliRunner

from grammar_quest.adapters.database.sprites import SqlSpriteIndex, sprites
from grammar_quest.cli.main import app
from grammar_quest.comic.engines import SpriteOrder
from grammar_quest.comic.sprites.cache import SpriteCache
from grammar_quest.comic.sprites.frames import PaintingError
from grammar_quest.comic.sprites.painter import GeneratedPainter
from grammar_quest.common.concurrency import in_parallel
from grammar_quest.ink.art import from_png
from grammar_quest.ink.effects import Effect
from grammar_quest.ink.stage import Box, Figure, Stage
from grammar_quest.llm.failures import ModelError
from tests.support import image_model, marker
from tests.support.image_model import disc, png
from tests.support.product import Player
from tests.support.provider import Slow, Status
from tests.support.scenes import thing

ART = png(Image.new("RGBA", (256, 192), "orange"))
EDIT, MASK = png(disc((512, 512), "red")), png(disc((512, 512), "white"))


def effect(kind, band="mild", **more):
    return Effect(type=kind, band=band, **more)


FADED, SPLIT, AGED = effect("article"), effect("agreement"), effect("tense", direction="earlier")


def order(effects="slightly faded", *signature, z=0):
    figure = Figure("desk", ART, Box(x=0, y=0, width=256, height=192), z, signature=signature or (FADED,))
    return SpriteOrder("detective", thing("desk", z=z), effects, figure, Stage((figure,), floor=650))


@pytest.fixture
def painter(provider):
    image_model.behave(provider)
    return GeneratedPainter(provider.gateway())


@pytest.fixture
def cache(painter, database, blobs):
    return SpriteCache(SqlSpriteIndex(database), blobs, painter, painter.gateway.embed, ("a", "b"), 0.35)


def image_calls(provider):
    return len(provider.requests_for("painter"))


def test_a_figure_is_painted_on_black_and_then_masked(painter, provider):
    sprite = from_png(painter(order()))
    edit, mask = provider.requests_for("painter")
    assert (edit.body["temperature"], mask.body["temperature"]) == (2, 0)
    assert "slightly faded" in edit.user
    assert Image.open(BytesIO(edit.image)).getpixel((0, 0)) == (0, 0, 0)
    left, top, right, bottom = sprite.getchannel("A").point(lambda level: level > 128).getbbox()
    assert (right - left, bottom - top) == pytest.approx((256, 192), abs=6)
    assert (left + right, top + bottom) == pytest.approx(sprite.size, abs=2)


def test_a_background_takes_one_call_and_fills_its_box(painter, provider):
    provider.script("painter", png(Image.new("RGB", (1024, 1024), "teal")))
    sprite = from_png(painter(order(z=-1)))
    assert (sprite.size, sprite.getchannel("A").getextrema(), image_calls(provider)) == (
        (256, 192),
        (255, 255),
        1,
    )


def test_an_edit_and_a_mask_of_different_sizes_are_aligned_and_black_ink_stays_opaque(painter, provider):
    edit = disc((1184, 864), "red")
    ImageDraw.Draw(edit).rectangle([540, 380, 640, 480], "black")
    provider.script("painter", png(edit), png(disc((1200, 896), "white")))
    sprite = from_png(painter(order()))
    assert sprite.getpixel((160, 160)) == (0, 0, 0, 255)
    assert sprite.getpixel((72, 160)) == (255, 0, 0, 255)
    assert sprite.getpixel((56, 160))[3] == 0


@pytest.mark.parametrize(
    ("edit", "mask", "cause"),
    [
        (EDIT, png(Image.new("L", (512, 512), 255)), "all black or all white"),
        (EDIT, png(Image.new("L", (512, 512), 0)), "all black or all white"),
        (EDIT, png(disc((512, 512), "black", "white")), "doesn't cover"),
        (EDIT, png(disc((512, 512), "orange")), "not white on black"),
        (EDIT, png(disc((512, 256), "white")), "another shape"),
        (png(Image.new("RGB", (512, 512))), MASK, "is black"),
        (EDIT[:200], MASK, "can't be read"),
    ],
    ids=["white", "black", "inverted", "coloured", "squashed", "black edit", "cut short"],
)
def test_a_bad_picture_is_rejected(painter, provider, edit, mask, cause):
    provider.script("painter", edit, mask)
    with pytest.raises(PaintingError, match=cause):
        painter(order())


def test_text_in_place_of_a_picture_is_retried(painter, provider):
    provider.script("painter", "Here you are!", EDIT, "A mask, you say?", MASK)
    assert from_png(painter(order())).getpixel((160, 160)) == (255, 0, 0, 255)


@pytest.mark.parametrize(("steps", "calls"), [(["No."], 3), ([EDIT, "No."], 4)], ids=["edit", "mask"])
def test_only_text_fails_in_the_end_and_stores_nothing(cache, provider, database, steps, calls):
    provider.script("painter", *steps)
    with pytest.raises(ModelError, match="no picture"):
        cache(order())
    with database.read() as connection:
        assert (connection.execute(sprites.select()).all(), image_calls(provider)) == ([], calls)


def test_other_words_for_the_same_effects_hit_and_distant_ones_miss(cache):
    stored = cache(order("its identity is slowly fading away", FADED, SPLIT, AGED))
    assert cache(order("its identity is gently fading away", effect("omission"), FADED, SPLIT)) == stored
    moved = effect("preposition", direction="under", target="door")
    assert cache(order("its identity is slowly fading away, misplaced", moved, FADED, SPLIT)) == stored
    assert cache(order("nobody knows who", FADED, SPLIT, AGED)) != stored


def test_near_words_for_other_effects_miss_even_at_no_distance(cache, provider):
    provider.script("embedder", [1.0, 0.0])
    orders = [
        order("slightly faded", FADED),
        order("completely faded", effect("article", "strong")),
        order("fading identity, multiplying into copies", effect("number", direction="more"), FADED),
        order("floating above the desk", effect("preposition", direction="above", target="desk")),
        order("sinking below the desk", effect("preposition", direction="below", target="desk")),
        order("looks like the cat", effect("pronoun", target="cat")),
        order("looks like the butler", effect("pronoun", target="butler")),
    ]
    assert len(set(map(cache, orders))) == len(orders)


def test_another_scope_art_painter_or_embedder_never_gets_the_old_sprite(cache, provider):
    first = order()
    new_art = first.entity.model_copy(update={"sprite": "art/new.svg"})
    keys = [cache(first), cache(replace(first, group="moon")), cache(replace(first, entity=new_art))]
    provider.script("embedder", [1.0, 2.0, 3.0])
    keys.append(replace(cache, makers=("a", "another embedder"))(first))
    assert len(set(keys)) == 4
    other = GeneratedPainter(provider.gateway(painter_model="openrouter:another/painter"))
    assert other.identity != cache.paint.identity


def test_a_row_whose_image_is_gone_is_a_miss_and_is_repaired(cache, provider, blobs, database):
    blobs.delete(cache(order()))
    provider.script("painter", EDIT, MASK)
    key = cache(order())
    with database.read() as connection:
        assert [row.key for row in connection.execute(sprites.select())] == [key]
    assert blobs.exists(key)


def test_thirty_equal_misses_make_the_image_calls_of_one(cache, provider):
    provider.script("painter", Slow(0.5, EDIT), MASK)
    assert len(set(in_parallel(cache, [order()] * 30, at_most=30))) == 1
    assert image_calls(provider) == 2


def test_those_who_wait_for_a_painting_that_fails_do_not_pay_again(cache, provider):
    provider.script("painter", Slow(0.3, EDIT), png(Image.new("L", (512, 512), 255)))
    with pytest.raises(PaintingError):
        in_parallel(cache, [order()] * 8)
    assert image_calls(provider) == 2


def test_the_lease_of_a_painter_that_died_runs_out(cache, blobs):
    cache.index.lease(cache.drawer(order()), until=time.time() + 0.3)
    assert blobs.exists(cache(order()))


def test_a_second_player_gets_the_first_ones_sprite_and_an_outage_leaves_ink(launch, serve, provider):
    image_model.behave(provider)
    options = provider.options("embedded", painter="generated")
    client = serve(launch(replacing={"engines.analyzer": marker.analyze}, **options).api)
    first, second = (Player.start(client).say("The detective examine the desk of Xiadani.") for _ in range(2))
    assert (first["status"], second["image_url"], image_calls(provider)) == ("mutated", first["image_url"], 2)
    assert "Xiadani" not in repr([request.body for request in provider.requests])

    provider.script("painter", Status(402))
    player = Player.start(client)
    failed = player.say("The detective examines the desks.")
    assert failed["status"] == "sprite_failed"
    assert failed["image_url"] != failed["canonical_url"]
    assert player.advance()["panel"] == 2


def test_a_posed_figure_is_painted_from_its_pose(launch, serve, provider):
    image_model.behave(provider)
    options = provider.options("embedded", painter="generated")
    client = serve(launch(replacing={"engines.analyzer": marker.analyze}, **options).api)
    assert Player.start(client).say("The detective examine the desk.")["status"] == "mutated"
    assert Player.start(client).say("The detective examine a cake and dances.")["status"] == "mutated"
    assert image_calls(provider) == 4


def test_a_vetted_noun_with_no_art_is_painted_once_for_everyone(launch, serve, provider, site):
    text = "The detective sees two armadillos and a gyroscope."
    assert Player.start(site).send(text).json()["meaning"]["undrawn"] == ["armadillos", "gyroscope"]

    image_model.behave(provider)
    client = serve(launch(**provider.options("embedded", painter="generated")).api)
    players = Player.start(client), Player.start(client, quest="own.comic")
    assert [player.send(text).json()["meaning"]["undrawn"] for player in players] == [["gyroscope"]] * 2
    assert [player.panel(1)["status"] for player in players] == ["mutated"] * 2
    prompts = repr([request.body for request in provider.requests])
    assert (image_calls(provider), "armadillo" in prompts, "gyroscope" in prompts) == (2, True, False)


def test_warming_shows_the_cost_asks_and_then_serves_players(launch, serve, provider):
    image_model.behave(provider)
    services = launch(
        replacing={"engines.analyzer": marker.analyze}, **provider.options("embedded", painter="generated")
    )

    def warm(answer):
        arguments = ["warm", "detective", "--count", "6", "--data-dir", str(services.settings.data_dir)]
        return CliRunner().invoke(
            app, arguments, answer, provider.environment("embedded", painter="generated")
        )

    assert "12 calls" in (declined := warm("n\n")).output
    assert ("$0.41" in declined.output, provider.requests) == (True, [])
    assert [warm("y\n").exit_code, warm("y\n").exit_code, image_calls(provider)] == [0, 0, 12]
    assert Player.start(serve(services.api)).say("Detective examines the desk.")["status"] == "mutated"
    assert image_calls(provider) == 12
