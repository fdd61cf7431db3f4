# Kinds of thing and of verb, and the feats that are made of them. `knowledge.py` explains each list. Model-written.

gear: >-
  sword, longsword, greatsword, sabre, rapier, cutlass, katana, dagger, axe, hatchet, bow, crossbow, arrow, sling,
  slingshot, spear, lance, harpoon, mace, club, hammer, sledgehammer, shield, armour, armor, helmet, wand, staff,
  spellbook, scroll, potion, elixir, antidote, poison, amulet, talisman, ring, carpet, key, keycard, lockpick, crowbar,
  rope, hook, lasso, chain, net, wire, lantern, torch, lamp, flashlight, match, lighter, flint, shovel, pickaxe, pliers,
  wrench, spanner, chisel, tool, tape, lute, harp, lyre, horn, boat, raft, ladder, spyglass, compass, army, servant, gun,
  pistol, musket, rifle, cannon, catapult, magnet, hairpin, needle, diamond, ruby, jewel, gem, treasure, wine, beer,
  honey, card, charger, leash, lead, treat, toy, skateboard, drone, umbrella, glasses, watch, necklace, parachute
kinds:
  - sword, longsword, shortsword, sabre, rapier, cutlass, blade, weapon
  - axe, hatchet, battleaxe
  - bow, longbow, shortbow, arrow, quiver
  - lantern, torch, lamp, flashlight
  - coin, money, gold, silver, purse, wallet, cash, penny, pound
  - phone, mobile, smartphone, telephone, camera
assumed: >-
  bag, backpack, rucksack, pack, sack, pocket, belt, cloak, clothes, cloth, sleeve, handkerchief, tissue, knife, food,
  meal, snack, present, gift, light, spell, stone, rock, pebble, stick, branch, twig, leaf, grass, mud, sand, dust,
  snow, ice, water, wood, log, fire, wall, floor, ground, door, window, handle, button, hole, seat, chair, table, roof,
  stairs, step, road, path, way, house, home, star, sun, moon, cloud, sign, shadow, loop, knot, note, song, music,
  picture, photo, message, number, question, answer, story, secret, time, piece, crumb, drink, trick, idea, name, smile
body: >-
  hand, arm, leg, foot, feet, finger, thumb, toe, fist, knee, elbow, shoulder, back, head, hair, face, eye, ear, nose,
  mouth, lip, tooth, teeth, tongue, neck, heart, brain, skin, body, chest, stomach, palm, voice, breath, muscle
sky: &sky >-
  sun, moon, star, planet, mars, jupiter, saturn, venus, galaxy, universe, space, rainbow, comet, cloud, sky, lightning,
  moonbeam, sunbeam, moonlight, gravity, earth, world, horizon, wind, storm, night, darkness, shadow, rain, weather
huge: &huge >-
  mountain, hill, volcano, island, continent, ocean, sea, lake, river, pond, forest, wood, desert, valley, cliff, peak,
  castle, tower, house, palace, temple, church, tavern, inn, building, village, town, city, kingdom, barn, mill,
  library, lighthouse, bakery, shop, cafe, café, supermarket, school, station, bridge, ship, cave, tunnel, pit, well,
  fountain, road, street, park, square, platform, tree, oak, elephant, whale, horse, troll, giant, bus, train, car,
  van, lorry, truck, boulder, staircase, kitchen, flat, hall, market
magic: magic, spell, sorcery, curse, hex, incantation, enchantment
casters: >-
  wizard, witch, mage, magician, sorcerer, sorceress, warlock, druid, cleric, shaman, necromancer, enchanter, enchantress,
  archmage, bard, paladin, priest, priestess, fairy, genie, magic, magical, spell, superhero, god, goddess, wand, spellbook
harmless: >-
  child, kid, boy, girl, baby, orphan, beggar, villager, farmer, baker, merchant, shopkeeper, innkeeper, monk, nun, widow,
  prisoner, friend, neighbour, grandma, puppy, kitten, cat, dog, goat, lamb, horse, fox, owl, bird, duck, parrot, village
honest: honest, honourable, honorable, lawful, truthful, trustworthy, virtuous, paladin
kind: kind, gentle, good, caring, merciful, peaceful, pacifist, healer, paladin, protector, honourable, honorable, noble
abstract: >-
  hug, kiss, look, glance, wave, push, pull, pat, kick, shake, try, go, chance, word, advice, thanks, help, hope, love, care,
  hint, clue, lesson, reason, promise, reward, rest, lift, ride, turn, strength, might, force, power, courage, skill, charm,
  energy, effort, weight, speed, balance, luck, joy, respect, knowledge, memory, sense, magic, nod, wink, bite, bit, side,
  end, top, part, thing, something, one, half, friend, companion, stuff, item, belonging, mending, tone, surprise, excuse,
  moment, minute, breath, sip, tug, fear, pride, ease, best, plan, trust, compliment, detail, direction, cuddle, stroke,
  scratch, sign, signal, support, comfort, space, tear, shout, bow, treat, lullaby, riddle, truth, lie, journey
moving: bat, bus, train, car, van, lorry, truck, taxi, ship, boat, ball, stick, coin, stone, rock, rope, door, water, milk, feather
vehicles: taxi, car, train, tram, bike, bicycle, scooter, motorbike, plane, helicopter, boat, horse
any_spell: a spell, my spell, the spell, little spell, small spell, magic spell, other spell, use magic, my magic, with magic, some magic

# Kinds of verb

speaking: >-
  say, ask, tell, talk, speak, chat, shout, call, call out, whisper, yell, answer, reply, respond, explain, beg, thank,
  greet, promise, request, inquire, enquire, apologize, apologise, scream, warn, persuade, convince, question, introduce,
  suggest, invite, agree, guess, boast, shout out, cry out, repeat, mention, admit, confess
states: >-
  be, have, like, love, hate, know, need, want, think, believe, feel, hope, wish, wonder, remember, forget, understand,
  seem, mean, prefer, suppose, imagine, dream, consider, pretend, worry, fear, miss, live, hear, see, mind, care, refuse, bet,
  resist, decline, hesitate, dare, debate, plan, fail, dread, doubt, regret, avoid
resolving: want, decide, like, choose, intend
receiving: have, take, keep, use, want, like, borrow, eat, drink, accept, try, need, get, hold
using: >-
  use, give, offer, hand, hand over, show, throw, toss, feed, wield, swing, draw, wave, fire, shoot, aim, load, raise, ride,
  insert, blow, play, light, drink, eat, put on, hold up, lend, share, pay, swap, trade, wear,
  add, stir, strike, drive
seeking: look, search, find, seek, buy, order, ask, need, make, build, miss, lose, forget, wait, describe, call
admiring: &admiring >-
  look, watch, see, count, admire, study, observe, examine, search, check, scan, follow, face, greet, wake, wake up, draw,
  enjoy, feel, smell, hear, explore, enter, light, light up, avoid, save, welcome, ignore, leave, thank, find, make,
  approach, notice, spend, brave, fear, chase away, help, give, show, clear, illuminate, brighten, inspect, name, wish,
  teach, learn, climb, go, take a look, walk, listen, describe, test, check out
marvels: &marvels >-
  teleport, levitate, shapeshift, morph, conjure, summon, resurrect, reanimate, hypnotize, hypnotise, bewitch, enchant,
  clone, duplicate, shrink, vanish, disappear, evaporate, materialize, reappear, phase, rewind, regrow, time travel,
  transform, multiply, dissolve, disintegrate, inflate, appear, come alive
cheating: steal, rob, pickpocket, swindle, blackmail, cheat, betray
hurting: >-
  kick, punch, slap, stab, kill, beat, strangle, attack, poison, hit, hurt, mock, drown, torture, murder, bully, burn, burn down
fates: die, explode, surrender, vanish, disappear, obey, worship, crown
stirring: >-
  walk, run, dance, sing, talk, fly, float, spit, fetch, carry, grow, flow, bow, obey, follow, come, kneel, lift, bend, part,
  shrink, freeze, rise, jump, hatch, stop, move, turn, fall, collapse, split, spin, go, bring, crumble, crack, shatter, explode, melt
giving: give, offer, hand, hand over, feed, lend, pour, use
courtesies: please, hello, hi, hey, thanks, sorry, yes, goodbye, bye, excuse
doubts: maybe, perhaps, almost, nearly, whether, someday, tomorrow, neither, dream, or not
other_times: >-
  yesterday, ago, last night, last week, last month, last year, last summer, next time, next week, next year, one day,
  some day, every day, every morning, every week, usually, normally, often, always, sometimes
bygone: once, before, many time, last time

# Feats. `Feat` explains the fields.

beyond_anyone:
  - verbs: &heaving >-
      lift, lift up, pick up, carry, throw, toss, hurl, juggle, balance, uproot, swallow, eat, devour, drink, drink up, flip,
      fold, fold up, roll, roll up, bend, twist, spin, squeeze, squash, crush, flatten, melt, freeze, stretch, wear, put on, put,
      pack, stuff, move, drag, pull out, pull up, pull down, push over, knock down, knock over, blow away, blow, blow down,
      split, tear, rip, snap, destroy, boil, drain, dry, dry up, empty, raise, hold up, tie, wrap, pour, suck, reverse, part, turn,
      hide, stack, pile, lasso, slice, shrink, kick away, unroll, unzip, knit, paint over
    objects: *huge
    unless: to face
    but_not: pick, put out, turn round
  - objects: >-
      mountain, hill, island, ocean, sea, lake, river, pond, forest, valley, castle, tower, village, town, city, bridge, cave,
      tunnel, pit, road, street, park, square, market, library
    but_not:
      - *admiring
      - >-
        cross, reach, visit, take, open, unlock, lock, close, knock, touch, tap, kick, hit, push, pull, try, use, pass, exit,
        circle, jump, leap, swim, wade, descend, scale, guard, protect, defend, measure, near, clean, tidy, mend, fix, repair,
        attack, break, choose, head, keep, get, photograph, run, fish, ask, call, shout, investigate, survey, view, scout,
        climb up, climb down, go up, go down, walk up, walk down, jump over, cross over, look around, swing, leave behind,
        break into, reenter, traverse, block, skip, search through, taste, sniff, point, continue, bridge, pick, cast, prefer,
        radio, signal, contact, phone, remember
  - {verbs: "slide, climb, walk, swing, ride", after: "of, on, up, down", landmarks: "starlight, moonlight, sunlight, smoke"}
  - {verbs: "throw, kick, hurl, fire, shoot", after: "at", landmarks: "moon, planet"}
  - {verbs: "put, stick, glue, attach, give, add", objects: "wing, leg, tail", after: "on, to", landmarks: [*huge, "back, goat"]}
  - {objects: *sky, but_not: *admiring, unless: "out of the bread, out of bread, shape, shaped"}
  - {verbs: "build, make, create", objects: "sun, moon, planet, mountain, rainbow, storm, rain, earthquake"}
  - verbs: build, make, weave, knit, sew, spin, cut, tie, create, carve
    after: of, from, with
    landmarks: &airy darkness, shadow, moonlight, sunlight, moonbeam, cloud, smoke, air, wind, rainbow, starlight, nothing, echo, mist
  - {verbs: "catch, grab, bottle, eat, cut, put, pour, fold, tie, climb, ride", objects: *airy}
  - {verbs: [*heaving, "push, kick, launch, send"], after: "around, round, onto, to, on", landmarks: &heavens "sun, moon, star, cloud, rainbow, sky, planet, mars, moonbeam, sunbeam"}
  - objects: [*huge, &bulky "fridge, sofa, bed, wardrobe, table, goat, dragon, cow, door, baker, driver, woman, man, grandma"]
    after: in, into, inside, of, from, under, on
    landmarks: bag, pocket, backpack, hat, ear, sleeve, purse, wallet, nose, finger, arm
  - {verbs: "pull, take, rip, tear, yank", objects: *huge, after: "of, from", landmarks: "ground, earth"}
  - {verbs: use, objects: *huge, after: as, landmarks: "hat, toothbrush, toothpick, spoon, ball, umbrella, straw, scarf, pillow, sword, weapon, belt, comb"}
  - {objects: *huge, words: "in half, in two, upside down, inside out, whole, entire, all the way to", but_not: *admiring}
  - objects: *huge
    words: &effortlessly >-
      with one finger, with one hand, with my little finger, with one breath, with a single, in one gulp, in one sip,
      with one punch, with one kick, with a sneeze, in one second, in a second, instantly
  - {verbs: "drink, read, eat, count, dig, build, run, learn, search, visit", words: "one second, a second, five second, two second, one gulp, a blink"}
  - {verbs: "drink, swallow, suck", after: "in, from, of", landmarks: *huge, words: "all, whole, entire, dry"}
  - {verbs: "pull, push, close, zip, sew, squeeze", words: "pit together, pit shut, close the pit, river apart, mountain closer, mountain aside"}
  - verbs: &going jump, leap, hop, walk, run, stand, dance, sit, sleep, ride, climb, slide, surf, go, fly, travel, swim, crawl, squeeze, slip, pass, step, dive, bounce, swing, flow
    after: to, onto, on, into, over, up, along, down, across, through
    landmarks: *heavens
  - {verbs: "jump, leap, hop, step, vault", after: "over, onto", landmarks: "mountain, tower, castle, house, forest, village, building, bus, train, sea, tree, library, town, roof"}
  - {verbs: "jump, leap, hop", words: "to the top, to the roof, to the peak, mile, kilometre, twenty metre, thirty metre, fifty metre"}
  - {verbs: "walk, run, stand, dance", after: "on", landmarks: "ocean, sea, lake, river, pond, water, wave, air, ceiling, lava", granted_by: frozen}
  - {verbs: "walk, run, swim", after: "across, through, in, along", landmarks: "sea, ocean, air, ceiling, lava", unless: "cold air, night air"}
  - {verbs: "walk, run", words: "up the wall, up the side, up the outside, upside down"}
  - {verbs: *going, after: through, landmarks: "wall, stone, ground, floor, ceiling, earth, glass, mirror"}
  - {verbs: *going, words: "through solid, through the solid, through the closed, through the locked, under the door, around the world"}
  - {verbs: *going, after: "into, inside, through", landmarks: "keyhole, bottle, teacup, cup, needle, pocket, lantern, phone, purse, letterbox, teapot, screen, tap, book, picture, photo, mirror"}
  - {verbs: "see, look", after: through, landmarks: "wall, rock, stone, mountain, ground"}
  - {verbs: dig, words: "of the earth, of the world, of the planet"}
  - {verbs: "remove, unscrew, detach, take off, pull off, take out, throw, swap", objects: "head, heart, brain, skin, eye, leg, nose, ear, arm, body", own: true, unless: "around, back, from, up in"}
  - {verbs: "swap, exchange, switch, trade", objects: "body, head, mind, brain, voice"}
  - {verbs: "grow, sprout", words: "wing, tail, gill, claw, fin, horn, arm, head, leg, neck, feather, beak, tall, taller, size, bigger, big, giant"}
  - {verbs: "stretch, extend, make", words: "metre, meter, mile, all the way, until, to the top, across the, like rubber"}
  - {verbs: "eat, swallow", objects: [*bulky, "sword, iron, steel, key, rope, lantern, gate, bell, ladder, phone, rock, stone, cage, coin"]}
  - {verbs: lay, objects: egg}
  - {verbs: "hold, stay, swim, live, sleep, wait", words: "breath for an hour, breath for a day, day underwater, underwater for, hundred year, breath for three day, breath for a week, breath for hour"}
  - {verbs: "stop, freeze, pause, turn, reverse, slow, speed, control, rewind, bend", objects: "time, day"}
  - words: >-
      back in time, through time, to the past, to the future, into the future, into the past, to yesterday, arrive yesterday,
      two place at, speed of light, than light, than sound

beyond_mortals:
  - {verbs: *marvels, granted_by: "teleporter, portal"}
  - verbs: fly, soar, hover, float, take off, glide, drift
    alone: true
    unless: rage, on pip, with pip, on the dragon, on her back
    granted_by: winged, flight, levitate, fairy, angel, broom, jetpack, pilot, pegasus, griffin, balloon, helicopter, spaceship, space station
  - {verbs: "breathe, spit", words: "fire, flame, ice, underwater, under water"}
  - {verbs: "become, turn, make, go", words: "invisible, giant, tiny, immortal, invincible, transparent, liquid, inside out, as tall as, as small as, as big as, as flat as, as light as, as thin as, size of"}
  - {verbs: "make, teach, command, order", words: [*marvels, "fly, float, rain, snow, alive, backwards, grow"], unless: "spell, light"}
  - {verbs: "read, control, erase, enter", objects: "mind, thought, memory, dream"}
  - {verbs: "send, post, email, mail, fold, throw, print, copy, split, pour", words: myself, unless: "at, into the, on, onto, to the ground"}
  - words: >-
      with my mind, with my thought, power of my, with a thought, telepathy, telekinesis, superpower, super strength,
      super speed, x ray vision, portal, fireball, thunderbolt, lightning bolt, tornado, force field, from my eye,
      out of my eye, from my finger, to life, from the dead, invisibility, to stone, to gold, thin air
    granted_by: portal, fireball, psychic
