"""Small games, and ways to have them read."""

import base64

from grammar_quest.spells.embedded.extractor import EMBEDDED_EXTRACTOR
from grammar_quest.spells.transcripts.reading import File
from grammar_quest.spells.uploads import Upload

FIGHT = [
    "GM: The troll lifts its club. What do you do?",
    "Priya: I cast Magic Missile at the troll.",
    "GM: Three darts slam into it for 11 points of force damage.",
    "Marcus: I cast Ember Lash on it.",
    "GM: You see it stagger.",
    "Yuki: I cast Cure Wounds on Marcus.",
    "GM: You regain 8 hit points.",
]
DOUBTFUL = ["Marcus: I use Haste."]


def as_srt(lines, seconds_apart=5):
    def time(seconds):
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02},000"

    return "\n".join(
        f"{at + 1}\n{time(at * seconds_apart)} --> {time(at * seconds_apart + 1)}\n{line}\n"
        for at, line in enumerate(lines)
    )


def chatter(lines):
    """Talk without spells, of about 110 characters a line."""
    return [f"GM: You pass milestone {n}, {'and the road goes on ' * 4}northward." for n in range(lines)]


THREE_CHUNKS = as_srt([*FIGHT, *chatter(300), "Priya: I cast Fly on myself."])


def file(content, name="game.txt"):
    return File(name, content.encode() if isinstance(content, str) else content)


def run_of(text, extractor=EMBEDDED_EXTRACTOR, *, overlay=None, roster=None):
    overlays = [file(overlay, "spells.yaml")] if overlay else []
    return Upload.read([file(text)], overlays, roster and file(roster, "roster.yaml")).run_by(extractor)


def casts_in(*lines, **options):
    return run_of(as_srt(lines), **options).extract_all().casts


def finding(spell="Magic Missile", segments=(2,), **changes):
    return {"spell": spell, "caster": "Priya", "effect": "It hits.", "segments": list(segments), **changes}


def encoded(content, name="game.srt"):
    return {"name": name, "content": base64.b64encode(file(content).data).decode()}
