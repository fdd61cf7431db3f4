"""The `eval` commands, and the mutation suite's cases."""

from functools import cache
from pathlib import Path

from typer.testing import CliRunner

from grammar_quest.cli.eval import app
from grammar_quest.evaluation.mutation.cases import read_turns

EVALS = Path(__file__).parents[2] / "evals"


@cache
def turns():
    return {case.id: case for case in read_turns(EVALS / "mutation")}


def some_cases(path, *ids):
    lines = (EVALS / "mutation/dataset.jsonl").read_text(encoding="utf-8").splitlines()
    by_id = dict(zip(turns(), lines, strict=True))
    path.write_text("\n".join(by_id[key] for key in ids), encoding="utf-8")
    return path


def evaluate(*arguments, environment=None):
    return CliRunner().invoke(app, list(map(str, arguments)), env=environment, catch_exceptions=False)


def change(entity, instruction, effects="", errors=(), deleted=False, fallen=False):
    return {
        "game_entity_id": entity,
        "edit_instruction": instruction,
        "applied_errors": list(errors),
        "effects": effects,
        "deleted": deleted,
        "fallen": fallen,
    }


def answer(*changes, scene_state="degraded", narration="Something strange happens in the room."):
    return {"changes": list(changes), "scene_state": scene_state, "narration": narration}
