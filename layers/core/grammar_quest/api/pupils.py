"""A pupil's routes. All but the two that make one need the pupil's card as the token."""

from http import HTTPStatus

from aws_lambda_powertools.event_handler import Response
from pydantic import Field

from grammar_quest.adventure.play import Adventures
from grammar_quest.adventure.views import NewAdventureView
from grammar_quest.api.comic import QuestChoice
from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.classroom.attending import Attending
from grammar_quest.classroom.codes import PageAddress, tidied
from grammar_quest.classroom.names import Nickname
from grammar_quest.classroom.views import NewPupilView, Pass, PupilView
from grammar_quest.comic.play import Comics
from grammar_quest.comic.presenter import Presenter
from grammar_quest.comic.views import NewGameView
from grammar_quest.common.phrasebook import Language
from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level

ME = "/v1/pupils/me"
TAGS = ["Pupils"]


class Joining(Value):
    code: str = Field(max_length=40)
    nickname: Nickname


class NewLearner(Value):
    language: Language = "en"


class LearnerChanges(Value):
    """What is left out stays as it is."""

    language: Language = "en"
    level: Level | None = None


class OwnChoices(Value):
    level: Level | None = Field(None, description="It counts only outside a class.")
    language: Language | None = Field(None, description="It counts only outside a class.")


class PupilsQuestChoice(QuestChoice, OwnChoices):
    pass


class StoryChoice(OwnChoices):
    story: str | None = Field(None, max_length=100)


class NewDispute(Value):
    turn_id: str = Field(max_length=100)


def mount(api: Api, attending: Attending, comics: Comics, present: Presenter, adventures: Adventures) -> None:
    _mount_identity(api, attending)

    @api.post(f"{ME}/games", summary="Start a comic of mine", tags=TAGS, security=BEARER, status_code=201)
    def start_class_game(body: PupilsQuestChoice) -> NewGameView:
        player = attending.player(api.token, body.quest, body.level, body.language)
        game = comics.start(body.quest, player, withhold_corrections=body.withhold_corrections)
        return present.new_game(game, player)

    @api.post(
        f"{ME}/adventures", summary="Start an adventure of mine", tags=TAGS, security=BEARER, status_code=201
    )
    def start_class_adventure(body: StoryChoice) -> NewAdventureView:
        return adventures.start(body.story, attending.player(api.token, None, body.level, body.language))

    @api.post(f"{ME}/disputes", summary="Say that my sentence was right", tags=TAGS, security=BEARER)
    def dispute_turn(body: NewDispute) -> PupilView:
        pupil = attending.open(api.token)
        attending.dispute(pupil, body.turn_id)
        return attending.view(pupil)


def _mount_identity(api: Api, attending: Attending) -> None:
    def welcome(card: str) -> NewPupilView:
        return NewPupilView(**dict(attending.view(attending.open(card))), token=card)

    @api.post("/v1/pupils", summary="Join a class", tags=TAGS, status_code=HTTPStatus.CREATED)
    def join_class(body: Joining) -> NewPupilView:
        return welcome(attending.join(body.code, body.nickname, api.address, api.idempotency_key))

    @api.post("/v1/learners", summary="Begin outside a class", tags=TAGS, status_code=HTTPStatus.CREATED)
    def begin_alone(body: NewLearner) -> NewPupilView:
        return welcome(attending.begin_alone(body.language, api.address, api.idempotency_key))

    @api.get(ME, summary="See my class, games and record", tags=TAGS, security=BEARER)
    def read_pupil() -> PupilView:
        return attending.view(attending.open(api.token))

    @api.patch(ME, summary="Set my language or level, outside a class", tags=TAGS, security=BEARER)
    def change_learner(body: LearnerChanges) -> PupilView:
        changes = body.model_dump(exclude_unset=True)
        return attending.view(attending.change(attending.open(api.token), changes))

    @api.delete(
        ME, summary="Delete all my data, outside a class", tags=TAGS, security=BEARER, status_code=204
    )
    def delete_learner() -> Response[None]:
        attending.leave(attending.open(api.token))
        return Response(HTTPStatus.NO_CONTENT)

    @api.get(f"{ME}/card", summary="Show my card", tags=TAGS, security=BEARER)
    def read_card(page: PageAddress) -> Pass:
        attending.open(api.token)
        return Pass.of("card", tidied(api.token), api.public_page(page))
