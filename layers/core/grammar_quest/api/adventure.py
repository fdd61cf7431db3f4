"""The adventure routes, and the grader for other people's games."""

from http import HTTPStatus
from typing import Annotated

from aws_lambda_powertools.event_handler import Response
from pydantic import Field, StringConstraints

from grammar_quest.adventure.context import Context
from grammar_quest.adventure.engines import Attempt, Grader
from grammar_quest.adventure.format import opening_context
from grammar_quest.adventure.grading import Grade, grade
from grammar_quest.adventure.play import Adventures
from grammar_quest.adventure.views import (
    AdventureLog,
    AdventureTurnView,
    AdventureView,
    NewAdventureView,
    PictureView,
    StoryView,
)
from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.common.phrasebook import Language
from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level
from grammar_quest.llm.allowance import allowance
from grammar_quest.players.delivery import TURN_LIMIT, TURN_SECONDS
from grammar_quest.players.player import Player
from grammar_quest.players.visitors import GRADE, Charge

TAGS = ["Adventures"]


class StoryList(Value):
    stories: tuple[StoryView, ...]


class NewAdventure(Value):
    story: str | None = Field(None, max_length=100, description="By default, the first on offer.")
    level: Level | None = Field(None, description="By default, the story's own.")
    language: Language = "en"


class AdventureTurn(Value):
    # A blank turn is pre-validation's to answer, in the player's language.
    text: Annotated[str, StringConstraints(max_length=TURN_LIMIT)]


class GradeRequest(AdventureTurn):
    context: Context | None = Field(
        None, description="By default, the opening scene of the bundled adventure."
    )
    level: Level = Level.B2
    language: Language = "en"


def mount(api: Api, adventures: Adventures, free_grader: Grader, charge: Charge) -> None:
    """`free_grader` answers strangers, so that only the operator can spend on a route with no game."""

    @api.post("/v1/grade", summary="Grade one turn of any game", tags=TAGS, security=[{}, *BEARER])
    def grade_turn(body: GradeRequest) -> Grade:
        if not api.is_operator:
            charge(GRADE)
        attempt = Attempt(
            text=body.text,
            context=body.context or opening_context(),
            level=body.level,
            language=body.language,
        )
        with allowance(TURN_SECONDS):
            grader = adventures.grader if api.is_operator else free_grader
            return grade(attempt, grader, adventures.scoring, adventures.screen)

    @api.get("/v1/adventures/stories", summary="List the stories on offer", tags=TAGS)
    def list_stories() -> StoryList:
        return StoryList(stories=adventures.on_offer())

    @api.post("/v1/adventures", summary="Start an adventure", tags=TAGS, status_code=HTTPStatus.CREATED)
    def start_adventure(body: NewAdventure) -> NewAdventureView:
        return adventures.start(body.story, Player(level=body.level, language=body.language))

    @api.get("/v1/adventures/<adventure_id>", summary="Read an adventure", tags=TAGS, security=BEARER)
    def read_adventure(adventure_id: str) -> AdventureView:
        return adventures.view(adventure_id, api.token)

    @api.post("/v1/adventures/<adventure_id>/turns", summary="Take a turn", tags=TAGS, security=BEARER)
    def take_adventure_turn(adventure_id: str, body: AdventureTurn) -> AdventureTurnView:
        return adventures.play(adventure_id, api.token, body.text, api.idempotency_key)

    @api.get(
        "/v1/adventures/<adventure_id>/pictures/<number>",
        summary="Draw the scene after a turn, or before the first for 0",
        tags=TAGS,
        security=BEARER,
    )
    def draw_adventure(adventure_id: str, number: int) -> PictureView:
        return adventures.picture(adventure_id, api.token, number)

    @api.get(
        "/v1/adventures/<adventure_id>/transcript",
        summary="Export the story so far",
        tags=TAGS,
        security=BEARER,
    )
    def export_adventure(adventure_id: str) -> AdventureLog:
        return adventures.log(adventure_id, api.token)

    @api.delete(
        "/v1/adventures/<adventure_id>",
        summary="Delete an adventure and its turns",
        tags=TAGS,
        security=BEARER,
        status_code=HTTPStatus.NO_CONTENT,
    )
    def delete_adventure(adventure_id: str) -> Response[None]:
        adventures.delete(adventure_id, api.token)
        return Response(HTTPStatus.NO_CONTENT)
