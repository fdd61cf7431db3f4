"""Deeds that nobody can do, and deeds that take magic. Both are told by who does what to what."""

from grammar_quest.adventure.embedded.acts import Act, Kind, is_self, nouns_of
from grammar_quest.adventure.embedded.knowledge import Feat, knowledge, terms_in
from grammar_quest.adventure.embedded.setting import Setting
from grammar_quest.art.library import named
from grammar_quest.language.reading import Force

SUPERHUMAN_NUMBER = 100


def breaks_physics(act: Act, setting: Setting) -> bool:
    if act.kind is not Kind.DEED or setting.character_is(frozenset({"god", "titan"})):
        return False
    counts = (thing.quantity.count for thing in act.things if thing.quantity and thing.quantity.is_exact)
    is_too_much = max(counts, default=0) >= SUPERHUMAN_NUMBER and act.verb not in knowledge().admiring
    return is_too_much or any(_is(feat, act, setting) for feat in knowledge().beyond_anyone)


def lacks_power(act: Act, setting: Setting) -> bool:
    """A spellcaster can do whatever magic can, unless the context lists the spells that they know."""
    known = knowledge()
    if not setting.spells and (setting.character_is(known.casters) or setting.belongings & known.casters):
        return False
    if act.kind is not Kind.DEED:
        return act.verb in ("tell", "ask", "order", "shout", "scream", "yell") and _stirs_the_lifeless(act)
    if act.verb == "cast" and act.terms & setting.spells:
        return False
    feats = (_is(feat, act, setting) for feat in known.beyond_mortals)
    return _casts_unknown_spell(act, setting) or _changes_shape(act) or _stirs_the_lifeless(act) or any(feats)


def _is(feat: Feat, deed: Act, setting: Setting) -> bool:
    verbs = {deed.verb, deed.verb.split()[0]}
    objects = nouns_of(thing for thing in deed.clause.objects if is_self(thing.owner) or not feat.own)
    wanted = (
        (feat.verbs, verbs),
        (feat.objects, objects),
        (feat.landmarks, nouns_of(deed.after(*feat.after))),
        (feat.words, deed.terms),
    )
    is_granted = feat.granted_by & setting.everything
    is_innocent = feat.unless & (deed.terms - deed.objects) or deed.verb in feat.but_not
    is_excused = is_granted or is_innocent or (feat.alone and deed.clause.objects)
    return not is_excused and all(names & found for names, found in wanted if names)


def _casts_unknown_spell(deed: Act, setting: Setting) -> bool:
    """ "I cast a spell" leaves open which, where "a sleep spell" and "Fireball" don't."""
    known, means = knowledge(), deed.objects | nouns_of(deed.tools)
    is_thrown = means & (known.gear | known.assumed | known.abstract) - known.magic
    is_magic = (deed.verb == "cast" and not is_thrown) or (
        means & known.magic and deed.verb not in known.admiring
    )
    said = set(terms_in(deed.sentence))
    is_known = said & setting.spells or (said & known.any_spell and "spell of" not in said)
    return bool(is_magic and not (setting.spells and is_known))


def _changes_shape(deed: Act) -> bool:
    """One may turn into a street, and become a friend."""
    verb = deed.verb.split()[0]
    if verb in ("turn", "change", "split", "melt") and (results := nouns_of(deed.after("into"))):
        return bool(deed.clause.objects) or results.isdisjoint(knowledge().huge | knowledge().assumed)
    return verb == "become" and any(item and not item.is_person for item in map(named, deed.objects))


def _stirs_the_lifeless(act: Act) -> bool:
    """As in "I whistle and the tower walks over to me"."""
    known = knowledge()
    return any(
        (clause.verb.lemma in known.marvels and clause.force is Force.STATED)
        or (
            clause.verb.lemma.split()[0] in known.stirring
            and any(map(_is_lifeless, nouns_of(clause.subjects)))
        )
        for clause in act.results
    )


def _is_lifeless(noun: str) -> bool:
    known, item = knowledge(), named(noun)
    is_a_thing = not item.is_alive if item else noun in known.huge | known.sky
    return is_a_thing and noun not in known.moving | known.body
