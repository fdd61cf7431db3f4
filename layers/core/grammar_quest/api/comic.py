"""The routes of comic quests."""

from http import HTTPStatus
from typing import Annotated

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import Field

from grammar_quest.api.resolver import BEARER, Api, Text
from grammar_quest.api.waiting import Wait, wait_for
from grammar_quest.comic.panels import Panels
from grammar_quest.comic.play import Comics
from grammar_quest.comic.presenter import Presenter
from grammar_quest.comic.quests import Kind
from grammar_quest.comic.stages import OWN_COMIC
from grammar_quest.comic.take_home import TakeHome
from grammar_quest.comic.views import ComicView, GameView, NewGameView, PanelView, QuestView, TurnView
from grammar_quest.common.phrasebook import Language
from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level
from grammar_quest.players.player import Player

TAGS = ["Comic quests"]

FromPanel = Annotated[int | None, Query(description="Refuse, unless the game is still at this panel.")]


class QuestList(Value):
    quests: tuple[QuestView, ...]
    stories: tuple[QuestView, ...] = Field(description="Three pictures each, to be told in 35 words or more.")
    own_comic: QuestView = Field(description="An empty stage, whose `id` starts a game as a quest's does.")
    default_level: Level


class QuestChoice(Value):
    quest: str = Field(max_length=100)
    withhold_corrections: bool = Field(False, description="Give out no correction until it is revealed.")


class NewGame(QuestChoice):
    level: Level | None = Field(None, description="The deployment's own, unless given.")
    language: Language = "en"


class NewTurn(Value):
    text: Text
    panel: int | None = Field(None, ge=1, description="An earlier panel, to mend what its sentence did.")
    helped: bool = Field(
        False,
        description="The player had been shown the correction. It counts only on a rewrite, and is "
        "ignored in a game that withholds corrections.",
    )


def mount(api: Api, comics: Comics, present: Presenter, take_home: TakeHome) -> None:
    panels = Panels(comics, present)

    @api.get("/v1/quests", summary="List the quests", tags=TAGS)
    def list_quests(language: str = "en") -> QuestList:
        written = [
            (each.quest.meta.kind, present.quest(each, language)) for each in comics.catalogue.editions()
        ]
        return QuestList(
            quests=tuple(quest for kind, quest in written if kind is not Kind.STORY),
            stories=tuple(quest for kind, quest in written if kind is Kind.STORY),
            own_comic=present.quest(comics.catalogue.newest(OWN_COMIC), language),
            default_level=comics.default_level,
        )

    @api.post("/v1/games", summary="Start a game", tags=TAGS, status_code=HTTPStatus.CREATED)
    def start_game(body: NewGame) -> NewGameView:
        player = Player(level=body.level, language=body.language)
        game = comics.start(body.quest, player, withhold_corrections=body.withhold_corrections)
        return present.new_game(game, player)

    @api.get("/v1/games/<game_id>", summary="Read a game", tags=TAGS, security=BEARER)
    def read_game(game_id: str) -> GameView:
        return present.game(comics.open(game_id, api.token))

    _mount_turns(api, comics, present)

    @api.get("/v1/games/<game_id>/panels/<number>", summary="Read a panel", tags=TAGS, security=BEARER)
    def read_panel(game_id: str, number: int, wait: Wait = 0) -> PanelView:
        return panels.read(game_id, api.token, number, lambda redraw_id: wait_for(api, redraw_id, wait))

    @api.post("/v1/games/<game_id>/advance", summary="Go to the next panel", tags=TAGS, security=BEARER)
    def advance(game_id: str, from_panel: FromPanel = None) -> GameView:
        game = comics.open(game_id, api.token)
        return present.game(comics.advance(game, api.idempotency_key, from_panel=from_panel))

    @api.post("/v1/games/<game_id>/finish", summary="End one's own comic here", tags=TAGS, security=BEARER)
    def finish(game_id: str) -> GameView:
        return present.game(
            comics.advance(comics.open(game_id, api.token), api.idempotency_key, finishing=True)
        )

    @api.get("/v1/games/<game_id>/comic", summary="Draw the take-home comic", tags=TAGS, security=BEARER)
    def draw_comic(game_id: str) -> ComicView:
        return take_home(comics.open(game_id, api.token))

    @api.delete("/v1/games/<game_id>", summary="Delete a game", tags=TAGS, security=BEARER, status_code=204)
    def delete_game(game_id: str) -> Response[None]:
        comics.store.delete(comics.open(game_id, api.token).id)
        return Response(HTTPStatus.NO_CONTENT)


def _mount_turns(api: Api, comics: Comics, present: Presenter) -> None:
    @api.post("/v1/games/<game_id>/turns", summary="Describe a panel", tags=TAGS, security=BEARER)
    def take_turn(game_id: str, body: NewTurn) -> TurnView:
        game = comics.open(game_id, api.token)
        turn = comics.take_turn(
            game, body.text, panel=body.panel, helped=body.helped, key=api.idempotency_key
        )
        return present.turn(game, turn)

    @api.post(
        "/v1/games/<game_id>/turns/<turn_id>/reveal",
        summary="Reveal a turn's corrections",
        tags=TAGS,
        security=BEARER,
    )
    def reveal_corrections(game_id: str, turn_id: str) -> TurnView:
        game = comics.open(game_id, api.token)
        return present.turn(game, comics.reveal(game, turn_id))
