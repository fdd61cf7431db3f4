"""Deeds that nobody can do, and deeds that take magic. Both are told by who does what to what."""

from collections.abc import Iterable

from grammar_quest.adventure.embedded.acts import Act, is_self
from grammar_quest.adventure.embedded.knowledge import key, knowledge
from grammar_quest.adventure.embedded.setting import Setting
from grammar_quest.art.library import named
from grammar_quest.language.reading import Thing

SUPERHUMAN_NUMBER = 100

_LEAPING = ("jump", "leap", "hop", "vault")
_TREADING = (
    "walk",
    "run",
    "stand",
    "dance",
    "sit",
    "sleep",
    "ride",
    "climb",
    "slide",
    "surf",
    "skate",
    "lie",
)
_GOING = (
    *_LEAPING,
    *_TREADING,
    "go",
    "fly",
    "travel",
    "swim",
    "crawl",
    "squeeze",
    "slip",
    "pass",
    "step",
    "dive",
)
_CHANGES = frozenset(
    {"invisible", "giant", "tiny", "immortal", "invincible", "transparent", "liquid", "inside out"}
)
_EFFORTLESSLY = frozenset(
    f"{link} {one} {means}"
    for link in ("with", "in")
    for one in ("one", "a single", "my little")
    for means in (
        "finger",
        "hand",
        "breath",
        "gulp",
        "sip",
        "jump",
        "leap",
        "step",
        "second",
        "punch",
        "kick",
        "sneeze",
    )
)


def breaks_physics(deed: Act, setting: Setting) -> bool:
    checks = (_handles_the_sky, _heaves_the_huge, _goes_where_nobody_can, _defies_the_body, _bends_time)
    return any(check(deed) for check in checks) and not setting.character_is(frozenset({"god", "titan"}))


def lacks_power(deed: Act, setting: Setting) -> bool:
    """A spellcaster can do whatever magic can, unless the context lists the spells that they know."""
    known = knowledge()
    if not setting.spells and (setting.character_is(known.casters) or setting.belongings & known.casters):
        return False
    if deed.terms & setting.spells and not _transforms(deed):
        return False
    means = _nouns([*deed.clause.objects, *deed.tools])
    is_casting = deed.verb == "cast" and means.isdisjoint(
        known.gear | known.assumed - {"spell"} | {"look", "glance"}
    )
    if is_casting or (
        means & known.magic - {"power"} and deed.verb not in known.admiring | {"teach", "learn"}
    ):
        # "I cast a spell" leaves open which, where "a sleep spell" doesn't.
        is_unnamed = any(
            deed.terms & {f"{word} spell", f"{word} magic"}
            for word in ("a", "my", "the", "use", "with", "some", "little", "small", "magic", "other")
        )
        if not setting.spells or not is_unnamed or "spell of" in deed.terms:
            return True
    is_carried = deed.after("on", "with") and not setting.everything.isdisjoint({"dragon", *known.fliers})
    flies = deed.verb in known.flying and not deed.clause.objects and "rage" not in deed.terms
    can_fly = (
        is_carried or setting.everything & known.fliers - {"bird", "wing"} or setting.character & known.fliers
    )
    wonder = deed.terms & known.wonders - setting.everything and deed.terms.isdisjoint(
        {"change my mind", "in my mind", "my thought about"}
    )
    is_a_marvel = deed.verb in known.marvels and deed.verb not in setting.everything
    return bool((flies and not can_fly) or wonder or is_a_marvel or _transforms(deed))


def _handles_the_sky(deed: Act) -> bool:
    """The star of "I cut a star out of the bread" is only a shape."""
    known = knowledge()
    heavenly = [
        t
        for t in deed.clause.objects
        if key(t.noun) in known.sky
        and (t.is_definite or not deed.after("of", "from", "in", "on") or "sky" in deed.terms)
    ]
    is_a_target = (
        _nouns(deed.after("around", "round", "onto", "to")) & {"moon", "sun", "star", "cloud"}
        and deed.verb in known.heaving
    )
    return bool((heavenly and deed.verb not in known.admiring) or is_a_target)


def _heaves_the_huge(deed: Act) -> bool:
    known = knowledge()
    huge = _nouns(deed.clause.objects) & known.huge
    is_stowed = _nouns(deed.after("in", "into", "of", "from")) & {
        "bag",
        "pocket",
        "backpack",
        "hat",
        "ear",
        "sleeve",
    }
    is_misused = deed.verb == "use" and deed.after("as") and huge.isdisjoint({"tree", "bridge", "wood"})
    is_ruined = (
        deed.terms & {"in half", "in two", "upside down", "whole", "entire"}
        and deed.verb not in known.admiring
    )
    if huge - {"wood"} and (deed.verb in known.heaving or is_stowed or is_misused or is_ruined):
        return True
    is_about_the_huge = not _nouns(deed.things).isdisjoint(known.huge | known.sky)
    is_drained = deed.verb.startswith("drink") and deed.terms & {"all", "whole", "entire"}
    if deed.terms & {"all", "every", "whole"} and deed.terms & {
        "one second",
        "a second",
        "one gulp",
        "instantly",
    }:
        return True
    return is_about_the_huge and bool(deed.terms & _EFFORTLESSLY or is_drained)


def _goes_where_nobody_can(deed: Act) -> bool:
    known, verb = knowledge(), deed.verb.split()[0]
    heavens = known.sky - {
        "darkness",
        "shadow",
        "night",
        "rain",
        "wind",
        "storm",
        "world",
        "earth",
        "moonlight",
        "space",
    }
    if verb not in _GOING:
        return verb == "dig" and not deed.terms.isdisjoint({"the earth", "the world", "the planet"})
    heights = {
        "mountain",
        "tower",
        "castle",
        "house",
        "forest",
        "village",
        "building",
        "bus",
        "train",
        "sea",
        "station",
        "tree",
    }
    return bool(
        _nouns(deed.after("to", "onto", "on", "into", "over", "up", "along", "down")) & heavens
        or (verb in _LEAPING and (_nouns(deed.after("over", "onto")) & heights or "to the top" in deed.terms))
        or (verb in _TREADING[:4] and _nouns(deed.after("on")) & known.waters)
        or (
            verb in ("walk", "run")
            and _nouns(deed.after("across")) & {"sea", "ocean", "water", "air", "ceiling"}
        )
        or (_nouns(deed.after("through")) & known.solids - {"mountain", "rock"})
        or (deed.after("through") and deed.terms & {"solid", "closed", "locked"})
        or _nouns(deed.after("into", "inside", "through")) & known.tiny
        or "around the world" in deed.terms
    )


def _defies_the_body(deed: Act) -> bool:
    known, objects, verb = knowledge(), _nouns(deed.clause.objects), deed.verb.split()[0]
    own = _nouns(thing for thing in deed.clause.objects if is_self(thing.owner))
    is_detached = deed.verb in ("remove", "unscrew", "detach", "take off", "pull off", "take out", "throw")
    counts = (thing.quantity.count for thing in deed.things if thing.quantity and thing.quantity.is_exact)
    is_long = deed.terms & {"hour", "day", "week", "year"}
    return bool(
        (
            is_detached
            and own & {"head", "heart", "brain", "skin", "eye", "leg", "nose"}
            and not deed.after("from", "back")
        )
        or (
            verb in ("grow", "sprout")
            and (objects & known.limbs or deed.terms & {"tall", "taller", "size", "bigger", "big", "giant"})
        )
        or (
            verb == "stretch"
            and own & known.limbs
            and deed.terms & {"metre", "meter", "mile", "top", "all the way", "across"}
        )
        or (verb in ("eat", "swallow") and objects & known.inedible)
        or (verb == "breathe" and deed.terms & {"fire", "flame", "ice", "underwater", "under water"})
        or (deed.terms & {"my breath", "underwater"} and is_long)
        or (verb not in known.admiring | {"climb", "go"} and max(counts, default=0) >= SUPERHUMAN_NUMBER)
        or (verb in ("see", "look") and _nouns(deed.after("through")) & known.solids - {"glass"})
        or deed.terms
        & {"from my eye", "out of my eye", "from my finger", "speed of light", "than light", "than sound"}
    )


def _bends_time(deed: Act) -> bool:
    is_stopped = "time" in _nouns(deed.clause.objects) and deed.verb.split()[0] in (
        "stop",
        "freeze",
        "pause",
        "turn",
        "reverse",
        "slow",
        "speed",
        "control",
    )
    ways = {
        "back in time",
        "through time",
        "to the past",
        "to the future",
        "into the future",
        "into the past",
        "to yesterday",
        "back to life",
        "from the dead",
        "two place at",
    }
    return is_stopped or not deed.terms.isdisjoint(ways)


def _transforms(deed: Act) -> bool:
    verb, results = deed.verb.split()[0], deed.after("into")
    if verb in ("turn", "change", "split") and results:
        is_a_creature = any((item := named(thing.noun)) and item.is_alive for thing in results)
        return is_a_creature or (
            bool(deed.clause.objects) and _nouns(results).isdisjoint({"lock", "keyhole"})
        )
    if verb == "become" and any((item := named(t.noun)) and not item.is_person for t in deed.clause.objects):
        return True
    is_made_to = verb == "make" and deed.terms & (
        knowledge().marvels | {"fly", "float", "rain", "snow", "alive", "backwards", "grow"}
    )
    return bool(is_made_to or (verb in ("become", "turn", "make", "go") and deed.terms & _CHANGES))


def _nouns(things: Iterable[Thing]) -> set[str]:
    return {key(thing.noun) for thing in things}
