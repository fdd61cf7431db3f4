"""A turn's edits, written out as an ApplyResponse, so that the rules and a model are checked alike."""

from grammar_quest.comic import narration, rules, wording
from grammar_quest.comic.edits import Damage
from grammar_quest.comic.engines import ApplyResponse, Change, MutationRequest
from grammar_quest.comic.game import DamageDone
from grammar_quest.comic.levels import LevelRules
from grammar_quest.evaluation.mutation.cases import Turn


def enforced(
    case: Turn, request: MutationRequest, reply: ApplyResponse | None, level: LevelRules
) -> ApplyResponse:
    done = rules.damage_done(request, reply, level)
    instructions = (
        {change.game_entity_id: change.edit_instruction for change in reply.changes} if reply else {}
    )
    changes = []
    for key, (deleted, fallen) in rules.events(request.panel, done.edits).items():
        instruction, effects = _in_words(case, key, done, deleted=deleted)
        changes.append(
            Change(
                game_entity_id=key,
                edit_instruction=instructions[key] if key in done.wording else instruction,
                applied_errors=rules.applied_to(key, done.edits),
                effects=done.wording[key].after if key in done.wording else effects,
                deleted=deleted,
                fallen=fallen,
            )
        )
    state = rules.state_after(request, done.edits, level)
    told = done.narration.get(state) or narration.of_edits(request.panel, done.edits, state, request.language)
    return ApplyResponse(changes=tuple(changes), scene_state=state, narration=told, engine=done.engine)


def _in_words(case: Turn, key: str, done: DamageDone, *, deleted: bool) -> tuple[str, str]:
    """The instruction and the effects string that the templates give."""
    name, names = case.scene.entity(key).in_a_sentence, {each.id: each.name for each in case.scene.entities}
    added = [edit.effect for edit in done.edits if isinstance(edit, Damage) and edit.entity_id == key]
    if added:
        past = case.before[key].signature if key in case.before else ()
        clauses = wording.SEPARATOR.join(dict.fromkeys(wording.clause(effect, names) for effect in added))
        return f"Redraw {name}: {clauses}.", wording.effects_of([*reversed(past), *added], names)
    if key in case.unmentioned:
        return f"{'Remove' if deleted else 'Dim'} {name}, which was left out.", case.effects_before(key)
    return f"Let {name} fall to the floor, now that its support is gone.", case.effects_before(key)
