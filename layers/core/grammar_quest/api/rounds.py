"""The routes of a live round, for its teacher and for pupils."""

from http import HTTPStatus

from aws_lambda_powertools.event_handler import Response
from pydantic import Field

from grammar_quest.api.classes import CLASS, Opened
from grammar_quest.api.pupils import ME
from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.classroom.live import LiveRounds
from grammar_quest.classroom.people import MOST_PUPILS
from grammar_quest.classroom.rounds import Part, RoundView, Wall
from grammar_quest.common.values import Value

ROUND = f"{CLASS}/round"
TAGS = ["Live rounds"]


class NewRound(Value):
    quest: str = Field(max_length=100, description="A quest, a picture story, or `practice.` and a point.")
    panel: int | None = Field(None, ge=1, description="Without it, the one after the last round's.")


class WallChoice(Value):
    shown: bool


class PictureChoice(WallChoice):
    pictures: dict[str, str] = Field({}, max_length=MOST_PUPILS, description="Their ids, by the pupil's.")


class PanelPictures(Value):
    pictures: tuple[str, ...]


class CurrentRound(Value):
    round: RoundView | None


class CurrentWall(Value):
    wall: Wall | None


def mount(api: Api, live: LiveRounds, opened: Opened) -> None:
    _mount_wall(api, live, opened)

    @api.get(f"{ROUND}/panels", summary="See a quest's pictures, to choose one", tags=TAGS, security=BEARER)
    def list_round_panels(class_id: str, quest: str) -> PanelPictures:
        return PanelPictures(pictures=tuple(live.panels.on_offer(opened(class_id).id, quest)))

    @api.post(
        ROUND, summary="Start a round, in place of any other", tags=TAGS, security=BEARER, status_code=201
    )
    def start_round(class_id: str, body: NewRound) -> CurrentRound:
        school_class = opened(class_id)
        live.start(school_class, body.quest, body.panel, api.idempotency_key)
        return CurrentRound(round=live.view(school_class))

    @api.get(ROUND, summary="See what pupils have written in the round", tags=TAGS, security=BEARER)
    def read_round(class_id: str) -> CurrentRound:
        return CurrentRound(round=live.view(opened(class_id)))

    @api.delete(ROUND, summary="End the round", tags=TAGS, security=BEARER, status_code=204)
    def end_round(class_id: str) -> Response[None]:
        live.end(opened(class_id))
        return Response(HTTPStatus.NO_CONTENT)

    @api.post(f"{ME}/round", summary="Get my game in the round", tags=TAGS, security=BEARER)
    def join_round() -> Part:
        return live.join(api.token)


def _mount_wall(api: Api, live: LiveRounds, opened: Opened) -> None:
    @api.get(f"{ROUND}/wall", summary="See the round as the class may", tags=TAGS, security=BEARER)
    def read_wall(class_id: str) -> CurrentWall:
        return CurrentWall(wall=live.wall(opened(class_id)))

    @api.put(f"{ROUND}/pictures", summary="Show pictures, or hold them back", tags=TAGS, security=BEARER)
    def show_round_pictures(class_id: str, body: PictureChoice) -> CurrentRound:
        school_class = opened(class_id)
        live.show_pictures(school_class, body.pictures, shown=body.shown)
        return CurrentRound(round=live.view(school_class))

    @api.put(
        f"{ROUND}/sentences/<turn_id>", summary="Show a sentence, or take it down", tags=TAGS, security=BEARER
    )
    def show_round_sentence(class_id: str, turn_id: str, body: WallChoice) -> CurrentRound:
        school_class = opened(class_id)
        live.show_sentence(school_class, turn_id, shown=body.shown)
        return CurrentRound(round=live.view(school_class))
