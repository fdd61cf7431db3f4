"""A pupil's routes. All but the first need the pupil's card as the token."""

from http import HTTPStatus

from pydantic import Field

from grammar_quest.adventure.play import Adventures
from grammar_quest.adventure.views import NewAdventureView
from grammar_quest.api.comic import QuestChoice
from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.classroom.attending import Attending
from grammar_quest.classroom.codes import PageAddress, tidied
from grammar_quest.classroom.people import Nickname
from grammar_quest.classroom.views import NewPupilView, Pass, PupilView
from grammar_quest.comic.play import Comics
from grammar_quest.comic.presenter import Presenter
from grammar_quest.comic.views import NewGameView
from grammar_quest.common.values import Value

ME = "/v1/pupils/me"
TAGS = ["Pupils"]


class Joining(Value):
    code: str = Field(max_length=40)
    nickname: Nickname


class StoryChoice(Value):
    story: str | None = Field(None, max_length=100)


class NewDispute(Value):
    turn_id: str = Field(max_length=100)


def mount(api: Api, attending: Attending, comics: Comics, present: Presenter, adventures: Adventures) -> None:
    @api.post("/v1/pupils", summary="Join a class", tags=TAGS, status_code=HTTPStatus.CREATED)
    def join_class(body: Joining) -> NewPupilView:
        card = attending.join(body.code, body.nickname, api.current_event.request_context.identity.source_ip)
        return NewPupilView(**dict(attending.view(attending.open(card))), token=card)

    @api.get(ME, summary="See my class, games and record", tags=TAGS, security=BEARER)
    def read_pupil() -> PupilView:
        return attending.view(attending.open(api.token))

    @api.get(f"{ME}/card", summary="Show my card", tags=TAGS, security=BEARER)
    def read_card(page: PageAddress) -> Pass:
        attending.open(api.token)
        return Pass.of("card", tidied(api.token), page)

    @api.post(f"{ME}/games", summary="Start a comic in class", tags=TAGS, security=BEARER, status_code=201)
    def start_class_game(body: QuestChoice) -> NewGameView:
        player = attending.for_quest(api.token, body.quest)
        game = comics.start(body.quest, player, withhold_corrections=body.withhold_corrections)
        return present.new_game(game, player)

    @api.post(
        f"{ME}/adventures", summary="Start an adventure in class", tags=TAGS, security=BEARER, status_code=201
    )
    def start_class_adventure(body: StoryChoice) -> NewAdventureView:
        return adventures.start(body.story, attending.for_adventure(api.token))

    @api.post(f"{ME}/disputes", summary="Say that my sentence was right", tags=TAGS, security=BEARER)
    def dispute_turn(body: NewDispute) -> PupilView:
        pupil = attending.open(api.token)
        attending.dispute(pupil, body.turn_id)
        return attending.view(pupil)
