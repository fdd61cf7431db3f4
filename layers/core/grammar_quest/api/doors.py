"""Who may send a large body. Reading one takes up to a second, so they are asked first."""

from collections.abc import Callable

from grammar_quest.api.authoring import require_operator
from grammar_quest.api.resolver import Api
from grammar_quest.players.visitors import Charge, Cost

TRANSCRIPT_BYTES_A_TURN = 20_000
"""About a chunk, in base64."""


def mount(api: Api, teacher: Callable[[], object], opened: Callable[[str], object], charge: Charge) -> None:
    """`teacher` and `opened`, which takes a class's id, raise the refusal of the request's token."""

    def pay_for_reading() -> None:
        if not api.is_operator:
            charge(Cost(turns=0.5 + len(api.current_event.body or "") / TRANSCRIPT_BYTES_A_TURN))

    api.before_body(r"/v1/editor/.*", teacher)
    api.before_body(r"/v1/quests", lambda: require_operator(api))
    api.before_body(r"/v1/classes/([^/]+)/class-list", opened)
    api.before_body(r"/v1/spell-extractions", pay_for_reading)
