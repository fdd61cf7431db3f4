"""The panel that a player would see after a case."""

from pydantic import JsonValue

from grammar_quest.art.drawings import svg_of
from grammar_quest.comic.authoring.preview import inked
from grammar_quest.comic.blame import Blame
from grammar_quest.evaluation.mutation.cases import Mutation, Turn
from grammar_quest.ink.compose import encode
from grammar_quest.ink.effects import OMISSION, Band, Effect
from grammar_quest.language.parse import Parser


def picture(parser: Parser, case: Turn, output: JsonValue) -> bytes:
    changes = Mutation.model_validate(output).enforced.changes
    request = case.request(parser)
    blame = Blame(request.reading, case.scene)
    signatures = {entity: past.signature for entity, past in case.before.items()}
    for change in changes:
        entity = case.scene.entity(change.game_entity_id)
        fresh = [blame.effect(each, entity) for each in request.mistakes if each.id in change.applied_errors]
        dimmed = [Effect(type=OMISSION, band=Band.STRONG)] if entity.id in case.unmentioned else []
        signatures[entity.id] = (*dimmed, *fresh, *signatures.get(entity.id, ()))
    deleted = [change.game_entity_id for change in changes if change.deleted]
    return encode(inked(case.scene, svg_of, signatures, deleted).reduce(2))
